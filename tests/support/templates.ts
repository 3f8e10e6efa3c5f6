// Databases to copy. Creating one, and the solving that a first start does, take longer than most suites' tests.
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PGlite } from "@electric-sql/pglite";
import { CHECKOUT, type Env, runGolf, siteSettings, startSite } from "./site";

/** An empty database has no tables. A filled one is as a small site's first start leaves it, with no players. */
export type Template = "empty" | "filled";

/** A build clears `dist`, and the date keeps the dailies in a filled database current. */
const CACHE = join(CHECKOUT, "dist/test-databases");

export function copyEmbedded(template: Template, folder: string) {
  cpSync(join(process.env.GOLF_TEST_TEMPLATES!, template), folder, { recursive: true });
}

/** An empty embedded database in this process. Its folder goes when it is closed. */
export async function emptyBackend() {
  const folder = mkdtempSync(join(tmpdir(), "golf-data-"));
  copyEmbedded("empty", folder);
  const backend = await PGlite.create(folder);
  const close = backend.close.bind(backend);
  return Object.assign(backend, { close: () => close().finally(() => rmSync(folder, { recursive: true })) });
}

/** Settings for a small site on a copy of an embedded database. */
export function embeddedSettings(template: Template, overrides: Env = {}) {
  const settings = siteSettings(overrides);
  copyEmbedded(template, join(settings.GOLF_DATA_DIR!, "postgres"));
  return settings;
}

/** The same as a backup, for filling a PostgreSQL database. */
export const filledBackup = () => join(process.env.GOLF_TEST_TEMPLATES!, "filled.jsonl.gz");

/** Runs a site on these settings until its first start has no work left. */
async function fill(settings: Env) {
  const site = await startSite(settings);
  await site.settled();
  while ((await site.sql("SELECT FROM puzzles")).length < 3 * Number(settings.GOLF_POOL_SIZE)) await sleep(100);
  await runGolf(["backup", filledBackup()], settings);
  // A job that the stop cut short would seem to be running in every copy. Each start sets the schedule again.
  await site.sql("DELETE FROM pgboss.schedule");
  await site.settled();
  await site.stop();
}

/** Also the browser tests' global setup. */
export default async function makeEmbeddedTemplates() {
  const folder = join(CACHE, new Date().toISOString().slice(0, 10));
  process.env.GOLF_TEST_TEMPLATES = folder;
  if ([join(folder, "filled"), filledBackup()].every(existsSync)) return;
  rmSync(CACHE, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await (await PGlite.create(join(folder, "empty"))).close();
  const GOLF_DATA_DIR = join(folder, "site");
  await fill(embeddedSettings("empty", { GOLF_DATA_DIR }));
  renameSync(join(GOLF_DATA_DIR, "postgres"), join(folder, "filled"));
}
