// What `npm run pin` recorded of each release.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { CHECKOUT, type Env, runGolf } from "../site";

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

type Row = Record<string, unknown>;

const backupText = (release: string) => gunzipSync(readFileSync(fixturePath(release, "backup.jsonl.gz"))).toString();

/** A backup's rows, by table. */
export function rowsIn(text: string): Record<string, Row[]> {
  const tables: Record<string, Row[]> = {};
  for (const { table, rows } of text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)))
    if (table) (tables[table] ??= []).push(...rows);
  return tables;
}

/**
 * A release's backup. Sessions and a match's deadlines run out, so they are moved forward as if it were to be made an
 * hour from now. All else keeps its true age.
 */
export function renewedBackup(release: string) {
  const age = Date.now() + 3_600_000 - Date.parse(pinned(release, "site").backedUpAt);
  // In whole seconds, spelled as a backup spells them.
  const moved = (time: string) => `${new Date(Date.parse(time) + age).toISOString().slice(0, 19)}+00:00`;
  return backupText(release).replace(/^\{"table":"(sessions|matches|match_seats)".*$/gm, (line) =>
    line.replace(/\d{4}-\d\d-\d\dT[^"]+/g, moved),
  );
}

/** Restores a release's backup, and gives the settings that serve it. */
export async function restoreRelease(release: string, settings: Env, text = renewedBackup(release)): Promise<Env> {
  const env = { ...settings, GOLF_SECRET: pinned(release, "site").secret };
  const file = join(settings.GOLF_DATA_DIR!, "release.jsonl.gz");
  writeFileSync(file, gzipSync(text));
  const { code, stderr } = await runGolf(["restore", file], env);
  if (code !== 0) throw new Error(`The backup of ${release} was not restored:\n${stderr}`);
  return env;
}
