import type { TestProject } from "vitest/node";
import { createDatabase, findPostgres, query, startPostgres } from "./postgres";
import { type Env, runGolf, siteSettings, startSite } from "./site";
import makeEmbeddedTemplates, { embeddedSettings, filledBackup } from "./templates";

const SHARED = { GOLF_RATE_LIMIT: "on", GOLF_TRUSTED_PROXIES: "127.0.0.1" };

/** Makes the filled template on a server, and gives its name. */
async function fillPostgres(serverUrl: string) {
  const settings = siteSettings({ DATABASE_URL: await createDatabase(serverUrl) });
  const { code, stderr } = await runGolf(["restore", filledBackup()], settings);
  if (code !== 0) throw new Error(`The template was not restored:\n${stderr}`);
  // A first start adds the job queue's tables, which no backup holds.
  await (await startSite(settings)).remove();
  // Jobs that the stop cut short would seem to be running in every copy.
  await query(settings.DATABASE_URL!, "DELETE FROM pgboss.job");
  return new URL(settings.DATABASE_URL!).pathname.slice(1);
}

export default async function setup(project: TestProject) {
  await makeEmbeddedTemplates();
  const postgres = findPostgres() ? await startPostgres() : null;
  if (!postgres && process.env.CI) throw new Error("PostgreSQL is not installed, and CI must test against it.");
  if (!postgres) console.warn("PostgreSQL is not installed: integration tests run on the embedded database alone.");

  const filled = postgres ? await fillPostgres(postgres.url) : undefined;
  const site = await startSite(
    postgres
      ? siteSettings({ ...SHARED, DATABASE_URL: await createDatabase(postgres.url, filled) })
      : embeddedSettings("filled", SHARED),
  );
  project.provide("postgresUrl", postgres?.url);
  project.provide("filledDatabase", filled);
  project.provide("sharedSite", { url: site.url, env: site.env });
  return () => site.remove().finally(() => postgres?.remove());
}

declare module "vitest" {
  export interface ProvidedContext {
    postgresUrl?: string;
    /** The name of the filled template on that server. */
    filledDatabase?: string;
    sharedSite: { url: string; env: Env };
  }
}
