import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { query } from "./postgres";

export type Env = Record<string, string | undefined>;

/** The built checkout under test: this one, unless GOLF_CHECKOUT names another, such as a release's. */
export const CHECKOUT = process.env.GOLF_CHECKOUT ?? fileURLToPath(new URL("../..", import.meta.url));
const CLI = join(CHECKOUT, "dist/cli.mjs");

/** Runs the built `golf` with the given settings and none of the developer's own. `wrapper` is a command that runs it. */
export function spawnGolf(args: string[], env: Env, wrapper: string[] = []) {
  const [program, ...rest] = [...wrapper, process.execPath, CLI, ...args];
  const child = spawn(program, rest, {
    env: { PATH: process.env.PATH, ...env } as NodeJS.ProcessEnv,
  });
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (text) => (output.stdout += text));
  child.stderr.on("data", (text) => (output.stderr += text));
  const finished = once(child, "close").then(([code]) => ({ code, ...output }));
  return { child, output, finished };
}

export const runGolf = (args: string[], env: Env = {}) => spawnGolf(args, env).finished;

/** Settings for a small site in a new folder, on the embedded database unless `overrides` names another. */
export function siteSettings(overrides: Env = {}): Env {
  return {
    PORT: "0",
    GOLF_DATA_DIR: overrides.GOLF_DATA_DIR ?? mkdtempSync(join(tmpdir(), "golf-data-")),
    GOLF_POOL_SIZE: "9",
    GOLF_RATE_LIMIT: "off",
    GOLF_SECRET: overrides.DATABASE_URL && "a-secret-for-tests-7Qm2xV9kLp4Zr8Tn1Bw6",
    ...overrides,
  };
}

export const megabytesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0)
    .reduce((sum, size) => sum + size, 0) / 1e6;

export const databaseUrlOf = (env: Env) =>
  env.DATABASE_URL ?? readFileSync(join(env.GOLF_DATA_DIR!, "database-url"), "utf8");

export async function startSite(env: Env, wrapper?: string[]) {
  const { child, output, finished } = spawnGolf(["serve"], env, wrapper);
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", () => {
      const [, address] = /ready at (\S+)\n/.exec(output.stdout) ?? [];
      if (address) resolve(address);
    });
    void finished.then(({ stderr }) => reject(new Error(`The site did not start:\n${stderr}`)));
  });

  function stop(signal: NodeJS.Signals = "SIGTERM") {
    child.kill(signal);
    return finished;
  }
  return {
    url,
    env,
    output,
    pid: child.pid!,
    stop,
    sql: (text: string, values?: unknown[]) => query(databaseUrlOf(env), text, values),
    /** Waits for what a site does by itself at its first start: filling the pools, and the scheduled jobs. */
    async settled() {
      const busy = `SELECT WHERE (SELECT count(*) FROM pools) < 3 OR EXISTS (SELECT FROM pgboss.job WHERE state <= 'active')`;
      while ((await query(databaseUrlOf(env), busy)).length > 0) await sleep(100);
    },
    async remove() {
      await stop();
      rmSync(env.GOLF_DATA_DIR!, { recursive: true, force: true });
    },
  };
}

export type TestSite = Awaited<ReturnType<typeof startSite>>;
