// The scripts of package.json that build, check and measure. Each first prepares only what it needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants, setPriority } from "node:os";
import { basename, join } from "node:path";
import { bundle, filesUnder, prepareSite, prepareSources, root, run, runTool } from "./build.mjs";
import { prepareLibrary } from "./library.mjs";

/** @type {import("node:child_process").SpawnSyncOptions} */
const showOutput = { stdio: "inherit" };

/** @type {(args: string[]) => void} */
const lint = (args) => runTool("eslint/bin/eslint.js", ["--max-warnings=0", ...args], showOutput);

/** @type {(args: string[]) => void} */
const typecheck = (args) => runTool("typescript/bin/tsc", args, showOutput);

/** @type {(args: string[]) => void} */
const vitest = (args) => runTool("vitest/vitest.mjs", ["run", ...args], showOutput);

/**
 * Runs another task at the lowest priority, so that it uses only the time that the tests leave idle.
 * @param {string} task
 * @returns {Promise<boolean>} Whether it passed.
 */
async function inSpareTime(task) {
  const child = spawn(process.execPath, [join(root, "bin/tasks.mjs"), task], { stdio: "inherit" });
  setPriority(/** @type {number} */ (child.pid), constants.priority.PRIORITY_LOW);
  const [status] = await once(child, "exit");
  if (status !== 0) console.error(`golf: \`npm run ${task}\` failed.`);
  return status === 0;
}

async function test() {
  await prepareSite();
  await prepareLibrary();
  const checks = Promise.all(["lint", "typecheck"].map(inSpareTime));
  vitest([]);
  runTool("@playwright/test/cli.js", ["test"], showOutput);
  if ((await checks).includes(false)) process.exit(1);
}

/** @param {string[]} chosen Names of benchmarks, or none for all but those that take many minutes. */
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
  for (const name of chosen.length > 0
    ? chosen
    : Object.keys(known).filter((name) => !["soak", "disk"].includes(name))) {
    console.log(`\n${name}`);
    run(process.execPath, [`dist/bench/${name}.mjs`], showOutput);
  }
}

/** @param {string[]} args The name of the folder to make in tests/fixtures. */
async function pin(args) {
  await bundle({ pin: "tests/pin/pin.ts" }, "dist/pin");
  run(process.execPath, ["dist/pin/pin.mjs", ...args], showOutput);
}

const [task, ...args] = process.argv.slice(2);
await (["build", "bench", "pin"].includes(task) ? prepareSite() : prepareSources());
// The task `messages` needs nothing more.
if (task === "build") await prepareLibrary();
if (task === "lint") lint(args);
if (task === "typecheck") typecheck(args);
if (task === "test:unit") vitest(["--project=unit", ...args]);
if (task === "test") await test();
if (task === "bench") await bench(args);
if (task === "pin") await pin(args);
