// What `npm run pin` recorded of each release, and the means to put the same questions to another build.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { CHECKOUT, type Env, runGolf, spawnGolf } from "../site";
import { type Visitor, visitor } from "../visitor";

export const RELEASES = readdirSync("tests/fixtures").filter((name) => /^release-\d+$/.test(name));

export const fixturePath = (release: string, file: string) => join("tests/fixtures", release, file);
export const pinned = (release: string, name: string) =>
  JSON.parse(readFileSync(fixturePath(release, `${name}.json`), "utf8"));

export function migrationHashes() {
  const folder = join(CHECKOUT, "prisma/migrations");
  const names = readdirSync(folder).filter((name) => /^\d/.test(name));
  const hashOf = (name: string) =>
    createHash("sha256")
      .update(readFileSync(join(folder, name, "migration.sql")))
      .digest("hex");
  return names.sort().map((name) => ({ name, sha256: hashOf(name) }));
}

/**
 * Restores a release's backup, and gives the settings that serve it. A session lasts a year from its last use, so
 * sessions are moved forward as if the backup had been made just now. All else keeps its true age.
 */
export async function restoreRelease(release: string, settings: Env): Promise<Env> {
  const { secret, backedUpAt } = pinned(release, "site");
  const age = Date.now() - Date.parse(backedUpAt);
  const moved = (time: string) => new Date(Date.parse(time) + age).toISOString();
  const text = gunzipSync(readFileSync(fixturePath(release, "backup.jsonl.gz")))
    .toString()
    .replace(/^\{"table":"sessions".*$/gm, (line) => line.replace(/\d{4}-\d\d-\d\dT[^"]+/g, moved));

  const env = { ...settings, GOLF_SECRET: secret };
  const file = join(settings.GOLF_DATA_DIR!, "release.jsonl.gz");
  writeFileSync(file, gzipSync(text));
  const { code, stderr } = await runGolf(["restore", file], env);
  if (code !== 0) throw new Error(`The backup of ${release} was not restored:\n${stderr}`);
  return env;
}

export interface Question {
  /** A player with a pinned cookie, or any other name for a browser that starts without one. */
  as?: string;
  /** A method and a path. Here and in the body, `<field>` stands for that field of the answer before. */
  request: string;
  body?: unknown;
  /** Fields, at any depth, that chance or the clock decides. Only their types are held. */
  varies?: string[];
}

/** Asks each question in turn. A page's answer is its status alone. */
export async function ask(site: { url: string }, cookies: Record<string, string>, questions: Question[]) {
  const browsers: Record<string, Visitor> = {};
  const answers = [];
  for (const { as = "", request, body } of questions) {
    const fill = (text?: string) => text?.replace(/<(\w+)>/g, (_, field) => answers.at(-1).body?.[field]);
    const [method, path] = fill(request)!.split(" ");
    const browser = as === "" ? visitor(site) : (browsers[as] ??= visitor(site));
    const answer = await browser.send(method, path, fill(JSON.stringify(body)), cookies[as] && { cookie: cookies[as] });
    answers.push({ status: answer.status, ...(typeof answer.body !== "string" && { body: answer.body }) });
  }
  return answers;
}

export interface Run {
  /** What follows `golf`. Here and in `env`, `<folder>` stands for the data folder. */
  command: string;
  input?: string;
  env?: Env;
  varies?: string[];
}

/** Runs a command. Its output is parsed under `--json`; in sentences, the word after one that `varies` is left out. */
export async function runPinned({ command, input = "", env, varies = [] }: Run, settings: Env) {
  const folder = settings.GOLF_DATA_DIR!;
  const fill = (text: string) => text.replace("<folder>", folder);
  const own = Object.entries(env ?? {}).map(([name, value]) => [name, fill(value!)]);
  const { child, finished } = spawnGolf(command.split(" ").map(fill), { ...settings, ...Object.fromEntries(own) });
  child.stdin.end(input);
  const { code, ...output } = await finished;
  const [stdout, stderr] = [output.stdout, output.stderr].map((text) => text.replaceAll(folder, "<folder>").trim());
  if (code !== 0) return { code, stderr };
  if (command.includes("--json")) return { code, stdout: stdout.split("\n").map((line) => JSON.parse(line)) };
  return {
    code,
    stdout: varies.reduce((text, word) => text.replace(RegExp(`${word} \\S+`, "g"), `${word} …`), stdout),
  };
}

/** A command's flags as its help lists them, each with its choices. */
export async function flagsOf(command: string): Promise<Record<string, string[]>> {
  const { stdout } = await runGolf([command, "--help"]);
  const entries = (stdout.split("\nOptions:\n")[1] ?? "").split("\n\n")[0].split(/\n(?= {2}-)/);
  return Object.fromEntries(
    entries.map((entry) => [
      /--[\w-]+/.exec(entry)?.[0],
      /choices:((?:\s+"[^"]+",?)+)/.exec(entry)?.[1].match(/[\w-]+/g) ?? [],
    ]),
  );
}
