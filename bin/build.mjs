// Brings a checkout up to date, doing only the steps whose inputs changed.
// This runs before anything is installed, so it imports Node's own modules alone.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** An installed package ships its built output and no source. */
export const isCheckout = existsSync(join(root, "lib"));

const PRISMA_CLIENT = "lib/server/plumbing/database/generated";
const KERNEL_SOURCE = "lib/solver/assembly";
const KERNEL = "lib/solver/generated/kernel-bytes.ts";
const SERVICE_WORKER = "public/service-worker.js";
const MESSAGES = "lib/messages/generated";
const WORDS = "public/words";
const SITE_SOURCES = ["app", "components", "lib", "public", "next.config.mjs", "postcss.config.mjs", "tsconfig.json"];

/**
 * Runs a program in the project's root, and exits if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    // Standard output is kept for the command's own results.
    stdio: ["ignore", 2, 2],
    ...options,
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1", CHECKPOINT_DISABLE: "1", ...options?.env },
  });
  if (status === 0) return;
  console.error(`golf: \`${[basename(program), ...args].join(" ")}\` failed${error ? `: ${error.message}` : "."}`);
  process.exit(status ?? 1);
}

/**
 * Runs a script from an installed package.
 * @param {string} script
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function runTool(script, args, options) {
  run(process.execPath, [join("node_modules", script), ...args], options);
}

/** @type {(path: string) => string[]} */
export function filesUnder(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

/** @type {(path: string) => Record<string, {version?: string, optional?: boolean, devOptional?: boolean}>} */
function lockedPackages(path) {
  return existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), "utf8")).packages : {};
}

function install() {
  const installed = lockedPackages("node_modules/.package-lock.json");
  const upToDate = Object.entries(lockedPackages("package-lock.json")).every(
    ([path, { version, optional }]) => path === "" || optional || installed[path]?.version === version,
  );
  if (upToDate) return;
  console.error("Installing packages…");
  // No package needs its install script, and Prisma's would download an engine that is not used.
  const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  // Under `npm install --global` or `npm pack --dry-run`, those flags would be inherited.
  args.push("--global=false", "--dry-run=false");
  run("npm", args, { shell: process.platform === "win32" });
}

/** @param {{name: string, inputs: string[], output: string, make: () => void | Promise<void>}} step */
export async function whenStale({ name, inputs, output, make }) {
  const hash = createHash("sha256");
  for (const file of [...inputs, "bin", "package-lock.json"].flatMap(filesUnder)) {
    if (file !== SERVICE_WORKER) hash.update(file).update(readFileSync(join(root, file)));
  }
  const digest = hash.digest("hex");
  const stamps = join(root, "node_modules/.cache/golf");
  const stamp = join(stamps, name);
  if (existsSync(join(root, output)) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  rmSync(stamp, { force: true });
  await make();
  mkdirSync(stamps, { recursive: true });
  writeFileSync(stamp, digest);
}

function generatePrismaClient() {
  // `generate` never runs the schema engine, but downloads it unless this names an existing program.
  const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, PRISMA_HIDE_UPDATE_MESSAGE: "1" };
  runTool("prisma/build/index.js", ["generate", "--no-hints"], { env: { ...process.env, ...env } });
}

/** Compiles the solver's inner loops to WebAssembly, kept in a module so that every bundler and thread loads it alike. */
async function compileKernel() {
  const { default: asc } = await import("assemblyscript/asc");
  const { default: binaryen } = await import("assemblyscript/binaryen");
  // Node 20 does not inline WebAssembly calls, so the compiler must.
  binaryen.setFlexibleInlineMaxSize(400);
  const options = ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert", "--use", "abort="];
  // This warning is about vectors in signatures, though none of them is exported to JavaScript.
  options.push("--disableWarning", "112");
  const { error } = await asc.main([`${KERNEL_SOURCE}/index.ts`, "--baseDir", root, "-o", "kernel.wasm", ...options], {
    stderr: process.stderr,
    writeFile(_name, bytes) {
      const base64 = Buffer.from(bytes).toString("base64");
      mkdirSync(join(root, dirname(KERNEL)), { recursive: true });
      writeFileSync(join(root, KERNEL), `// Built from ${KERNEL_SOURCE}.\nexport const KERNEL_BASE64 = "${base64}";\n`);
    },
  });
  if (error) throw error;
}

/**
 * Bundles TypeScript for Node, leaving packages as imports.
 * @param {Record<string, string>} entryPoints Source files by output name.
 * @param {string} outdir
 */
export async function bundle(entryPoints, outdir) {
  const { build } = await import("esbuild");
  await build({
    absWorkingDir: root,
    entryPoints,
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
  });
}

async function bundleCommands() {
  const threads = filesUnder("lib").filter((file) => file.endsWith(".thread.ts"));
  rmSync(join(root, "dist"), { recursive: true, force: true });
  await bundle(
    { cli: "lib/cli/main.ts", ...Object.fromEntries(threads.map((file) => [basename(file, ".ts"), file])) },
    "dist",
  );
}

/** The service worker lists the files of the build, so it is made after them. */
async function bundleServiceWorker() {
  const { build } = await import("esbuild");
  const built = filesUnder(".next/static")
    .filter((file) => !file.endsWith(".br"))
    .map((file) => file.replace(".next", "/_next"));
  await build({
    absWorkingDir: root,
    entryPoints: ["lib/client/offline/service-worker.ts"],
    outfile: SERVICE_WORKER,
    bundle: true,
    define: {
      RELEASE: JSON.stringify(readFileSync(join(root, ".next/BUILD_ID"), "utf8")),
      ASSETS: JSON.stringify([
        ...built,
        ...filesUnder(WORDS).map((file) => file.replace("public", "")),
        "/icon.svg",
        "/manifest.webmanifest",
      ]),
    },
  });
}

/** Has Chrome compile a script in the background as it arrives, and not function by function on the page's thread. */
const COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

/** Gives each script the compile hint, and each script and stylesheet a Brotli copy. */
async function finishChunks() {
  const chunks = filesUnder(".next/static/chunks").filter((file) => /\.(js|css)$/.test(file));
  await Promise.all(
    chunks.map(async (file) => {
      const path = join(root, file);
      if (file.endsWith(".js")) writeFileSync(path, COMPILE_HINT + readFileSync(path, "utf8"));
      writeFileSync(`${path}.br`, await promisify(brotliCompress)(readFileSync(path)));
    }),
  );
}

async function buildSite() {
  console.error("Building the site…");
  runTool("next/dist/bin/next", ["build"], { env: { ...process.env, NODE_ENV: "production" } });
  await finishChunks();
  await bundleServiceWorker();
}

async function compileMessages() {
  const { buildMessages } = await import("./build-messages.mjs");
  buildMessages({ source: join(root, "messages"), generated: join(root, MESSAGES), served: join(root, WORDS) });
}

/** Makes every import resolve: the packages, and the modules that are generated. */
export async function prepareSources() {
  install();
  await whenStale({ name: "prisma", inputs: ["prisma/schema"], output: PRISMA_CLIENT, make: generatePrismaClient });
  await whenStale({ name: "kernel", inputs: [KERNEL_SOURCE], output: KERNEL, make: compileKernel });
  await whenStale({ name: "messages", inputs: ["messages"], output: MESSAGES, make: compileMessages });
}

export async function prepareCommands() {
  await prepareSources();
  await whenStale({ name: "commands", inputs: ["lib"], output: "dist/cli.mjs", make: bundleCommands });
}

export async function prepareSite() {
  await prepareCommands();
  await whenStale({ name: "site", inputs: SITE_SOURCES, output: ".next/BUILD_ID", make: buildSite });
}
