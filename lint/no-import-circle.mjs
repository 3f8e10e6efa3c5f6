// `import/no-cycle` passes over type imports, so this rule follows imports as the type checker does.
import { readFileSync, statSync } from "node:fs";
import { dirname, relative } from "node:path";
import ts from "typescript";

/** @type {Map<string, {changedAt: number, targets: string[]}>} */
const known = new Map();

/** @type {(root: string, file: string, text: string) => {target: string, pos: number}[]} */
function importsIn(root, file, text) {
  const options = { moduleResolution: ts.ModuleResolutionKind.Bundler, paths: { "@/*": [`${root}/*`] } };
  return ts.preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    if (!/^(\.|@\/)/.test(fileName)) return [];
    const target = ts.resolveModuleName(fileName, file, options, ts.sys).resolvedModule?.resolvedFileName;
    return target ? { target, pos } : [];
  });
}

/** @type {(root: string, file: string) => string[]} */
function targetsOf(root, file) {
  const changedAt = statSync(file).mtimeMs;
  if (known.get(file)?.changedAt !== changedAt) {
    const targets = importsIn(root, file, readFileSync(file, "utf8")).map(({ target }) => target);
    known.set(file, { changedAt, targets });
  }
  return known.get(file).targets;
}

/**
 * The shortest chain of imports from one file to another. Files in `seen` are known not to lead there.
 * @type {(root: string, from: string, to: string, seen: Set<string>) => string[] | null}
 */
function chainOfImports(root, from, to, seen) {
  const chains = [[from]];
  for (const chain of chains) {
    const last = chain.at(-1);
    if (last === to) return chain;
    if (seen.has(last)) continue;
    seen.add(last);
    chains.push(...targetsOf(root, last).map((target) => [...chain, target]));
  }
  return null;
}

/** @type {import("eslint").Rule.RuleModule} */
export const noImportCircle = {
  meta: { type: "problem", messages: { circle: "This import leads back here: {{chain}}." } },
  create: ({ cwd, filename, sourceCode, report }) => ({
    Program() {
      const seen = new Set();
      for (const { target, pos } of importsIn(cwd, filename, sourceCode.text)) {
        const files = chainOfImports(cwd, target, filename, seen);
        if (!files) continue;
        const chain = files.map((file) => relative(dirname(filename), file)).join(" → ");
        return report({ loc: sourceCode.getLocFromIndex(pos), messageId: "circle", data: { chain } });
      }
    },
  }),
};
