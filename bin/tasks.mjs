// `npm run build`, `npm test` and `npm run bench`.
import { basename } from "node:path";
import { bundle, filesUnder, prepareSite, run, runTool } from "./build.mjs";

/** @type {import("node:child_process").SpawnSyncOptions} */
const showOutput = { stdio: "inherit" };

function test() {
  runTool("eslint/bin/eslint.js", ["--max-warnings=0"], showOutput);
  runTool("typescript/bin/tsc", [], showOutput);
  runTool("vitest/vitest.mjs", ["run"], showOutput);
  runTool("@playwright/test/cli.js", ["test"], showOutput);
}

/** @param {string[]} chosen Names of benchmarks, or none for all but the ten-minute soak. */
async function bench(chosen) {
  const files = filesUnder("tests/bench").filter((file) => /^tests\/bench\/[^/]+\.ts$/.test(file));
  const known = Object.fromEntries(files.map((file) => [basename(file, ".ts"), file]));
  const unknown = chosen.find((name) => !(name in known));
  if (unknown !== undefined) {
    console.error(`golf: there is no benchmark "${unknown}". Choose from ${Object.keys(known).join(", ")}.`);
    process.exit(2);
  }
  // Two folders deep, like the sources, so that their relative paths still hold.
  await bundle(known, "dist/bench");
  for (const name of chosen.length > 0 ? chosen : Object.keys(known).filter((name) => name !== "soak")) {
    console.log(`\n${name}`);
    run(process.execPath, [`dist/bench/${name}.mjs`], showOutput);
  }
}

const [task, ...args] = process.argv.slice(2);
await prepareSite();
if (task === "test") test();
if (task === "bench") await bench(args);
