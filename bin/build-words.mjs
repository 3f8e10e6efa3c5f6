// Bundles each language for the browser, apart from the site's code, so that a reader downloads only their own.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const TABLE_PAGES = ["layout", "error", "page", "play/page", "daily/page", "round/page", "deal/[number]/page"];
const PSEUDO_LANGUAGE = "en-XA";

/**
 * The names that the browser's code reads from `words`: all, and those that the table reads before it loads any more.
 * @param {string} root
 * @param {string[]} pages
 */
async function namesInUse(root, pages) {
  const options = { absWorkingDir: root, outdir: "unused", write: false, bundle: true, metafile: true };
  const external = ["*.css", "@/lib/server/*"];
  const { metafile } = await build({ ...options, entryPoints: pages, format: "esm", packages: "external", external });

  /** @type {(entries: string[], kinds: string[]) => string[]} */
  function namesFrom(entries, kinds) {
    const [seen, names] = [new Set(), new Set()];
    /** @type {(file: string, isInBrowser: boolean) => void} */
    function visit(file, isInBrowser) {
      if (seen.size === seen.add(`${isInBrowser} ${file}`).size) return;
      const source = readFileSync(join(root, file), "utf8");
      isInBrowser ||= /^"use client"/m.test(source);
      if (isInBrowser && source.includes("/messages/words"))
        for (const [, name] of source.matchAll(/\bwords\.(\w+)/g)) names.add(name);
      for (const { path, kind, external } of metafile?.inputs[file].imports ?? [])
        if (!external && kinds.includes(kind)) visit(path, isInBrowser);
    }
    for (const entry of entries) visit(entry, false);
    return [...names].sort();
  }
  const tablePages = TABLE_PAGES.map((page) => `app/${page}.tsx`);
  return {
    table: namesFrom(tablePages, ["import-statement"]),
    all: namesFrom(pages, ["import-statement", "dynamic-import"]),
  };
}

/** @type {(root: string, language: string, names: string[]) => Promise<string>} */
async function bundleLanguage(root, language, names) {
  const isPseudo = language === PSEUDO_LANGUAGE;
  const contents = `
    import { ${names} } from "./${isPseudo ? "en" : language}";
    import { stretch } from "./pseudo";
    const catalogue = ${isPseudo ? "stretch" : ""}({ ${names} });
    globalThis.golfCatalogue = () => catalogue;`;
  const stdin = { contents, resolveDir: join(root, "lib/messages") };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, write: false, charset: "utf8" });
  return outputFiles[0].text;
}

/**
 * Writes `<version>/<language>.<part>.js`. The version is a hash, so the files can be cached for good.
 * @param {string} root
 * @param {string[]} pages Every file of `app` that renders.
 * @param {string} outdir
 */
export async function bundleWords(root, pages, outdir) {
  const folders = readdirSync(join(root, "lib/messages")).filter((name) => !name.includes("."));
  const parts = Object.entries(await namesInUse(root, pages));
  const scripts = await Promise.all(
    [...folders, PSEUDO_LANGUAGE].flatMap((language) =>
      parts.map(async ([part, names]) => [`${language}.${part}.js`, await bundleLanguage(root, language, names)]),
    ),
  );
  const folder = join(outdir, createHash("sha256").update(scripts.join()).digest("hex").slice(0, 12));
  rmSync(outdir, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, script] of scripts) writeFileSync(join(folder, name), script);
}
