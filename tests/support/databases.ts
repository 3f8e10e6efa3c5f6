import { randomBytes } from "node:crypto";
import { afterAll, beforeAll, inject, onTestFinished } from "vitest";
import { createDatabase, query } from "./postgres";
import { databaseUrlOf, type Env, siteSettings, startSite, type TestSite } from "./site";
import { embeddedSettings, type Template } from "./templates";

const serverUrl = inject("postgresUrl");

export const hasPostgres = serverUrl !== undefined;
export const DATABASES = hasPostgres ? ["embedded", "PostgreSQL"] : ["embedded"];
/** For suites that do not turn on which database it is, which is most. GOLF_TEST_BOTH runs both. */
export const USUAL_DATABASES = process.env.GOLF_TEST_BOTH ? DATABASES : DATABASES.slice(-1);

/** Settings for a site on a new database of this kind. */
export async function settingsFor(database: string, overrides: Env = {}, template: Template = "filled") {
  if (database === "embedded") return embeddedSettings(template, overrides);
  const DATABASE_URL = await createDatabase(serverUrl!, template === "filled" ? inject("filledDatabase") : undefined);
  return siteSettings({ DATABASE_URL, ...overrides });
}

/** A site that runs for the enclosing `describe`. Its fields are there once the tests begin. */
export function suiteSite(database: string, overrides?: Env, template?: Template) {
  const site = {} as TestSite;
  beforeAll(async () => void Object.assign(site, await startSite(await settingsFor(database, overrides, template))));
  afterAll(() => site.remove?.());
  return site;
}

/**
 * The site that the whole run shares, for a suite that touches only players of its own. Rate limits are on, and each
 * suite's visitors come from an address of its own.
 */
export function sharedSite() {
  const { url, env } = inject("sharedSite");
  const address = [10, ...randomBytes(3)].join(".");
  return { url, env, address, sql: (text: string, values?: unknown[]) => query(databaseUrlOf(env), text, values) };
}

/** A site that is removed when the running test ends. */
export async function testSite(env: Env) {
  const site = await startSite(env);
  onTestFinished(() => site.remove());
  return site;
}
