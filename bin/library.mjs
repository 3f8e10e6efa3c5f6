// Builds what other programs import. Serving needs none of it, so a start never waits for this.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesUnder, prepareCommands, root, runTool, whenStale } from "./build.mjs";

const FOLDER = "dist/library";
const ENTRIES = { engine: "lib/engine/index.ts", solver: "lib/solver/index.ts", client: "lib/client/api/index.ts" };

/**
 * A program that resolves modules as Node does needs each import in a declaration to name its file.
 * @param {string} file
 */
function addExtensions(file) {
  const path = join(root, file);
  const text = readFileSync(path, "utf8").replace(/(?<=from "|import\(")\.[^"]*/g, (name) =>
    existsSync(join(dirname(path), `${name}.d.ts`)) ? `${name}.js` : `${name}/index.js`,
  );
  writeFileSync(path, text);
}

async function buildLibrary() {
  const { build } = await import("esbuild");
  rmSync(join(root, FOLDER), { recursive: true, force: true });
  // Shared chunks give the three one copy of each class, so that `instanceof` holds across them.
  await build({
    absWorkingDir: root,
    entryPoints: ENTRIES,
    outdir: FOLDER,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "neutral",
    target: "es2022",
  });
  const emit = [
    "--declaration",
    "--emitDeclarationOnly",
    "--noCheck",
    "--rootDir",
    "lib",
    "--outDir",
    `${FOLDER}/types`,
  ];
  const language = ["--ignoreConfig", "--strict", "--target", "es2023", "--module", "preserve"];
  runTool("typescript/bin/tsc", [...emit, ...language, ...Object.values(ENTRIES)]);
  filesUnder(`${FOLDER}/types`).forEach(addExtensions);
}

export async function prepareLibrary() {
  // That empties dist whenever it runs.
  await prepareCommands();
  await whenStale({ name: "library", inputs: ["lib"], output: FOLDER, make: buildLibrary });
}
