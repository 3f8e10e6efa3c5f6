import { afterAll, beforeAll, inject, onTestFinished } from "vitest";
import { createDatabase } from "./postgres";
import { type Env, siteSettings, startSite, type TestSite } from "./site";

const serverUrl = inject("postgresUrl");

export const hasPostgres = serverUrl !== undefined;
export const DATABASES = hasPostgres ? ["embedded", "PostgreSQL"] : ["embedded"];

/** Settings for a site on a new, empty database of this kind. */
export async function settingsFor(database: string, overrides: Env = {}) {
  return siteSettings({
    DATABASE_URL: database === "embedded" ? undefined : await createDatabase(serverUrl!),
    ...overrides,
  });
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
