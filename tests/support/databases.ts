import { cpSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, inject, onTestFinished } from "vitest";
import { createDatabase } from "./postgres";
import { type Env, siteSettings, startSite, type TestSite } from "./site";

const serverUrl = inject("postgresUrl");

export const hasPostgres = serverUrl !== undefined;
export const DATABASES = hasPostgres ? ["embedded", "PostgreSQL"] : ["embedded"];
/** For slow suites that do not turn on which database it is. GOLF_TEST_BOTH runs both. */
export const USUAL_DATABASES = process.env.GOLF_TEST_BOTH ? DATABASES : DATABASES.slice(-1);

export const copyEmptyDatabase = (folder: string) => cpSync(inject("emptyDatabase"), folder, { recursive: true });

/** Settings for a site on a new, empty database of this kind. */
export async function settingsFor(database: string, overrides: Env = {}) {
  if (database !== "embedded") return siteSettings({ DATABASE_URL: await createDatabase(serverUrl!), ...overrides });
  const settings = siteSettings(overrides);
  if (!overrides.GOLF_DATA_DIR) copyEmptyDatabase(join(settings.GOLF_DATA_DIR!, "postgres"));
  return settings;
}

/** A site that runs for the enclosing `describe`. Its fields are there once the tests begin. */
export function suiteSite(database: string, overrides: Env = {}) {
  const site = {} as TestSite;
  beforeAll(async () => void Object.assign(site, await startSite(await settingsFor(database, overrides))));
  afterAll(() => site.remove?.());
  return site;
}

/** A site that is removed when the running test ends. */
export async function testSite(env: Env) {
  const site = await startSite(env);
  onTestFinished(() => site.remove());
  return site;
}
