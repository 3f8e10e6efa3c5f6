import { rmSync } from "node:fs";
import type { TestProject } from "vitest/node";
import { createDatabase, findPostgres, startPostgres } from "./postgres";
import { siteSettings } from "./site";
import makeEmbeddedTemplates, { fill } from "./templates";

async function startServer(project: TestProject) {
  if (!findPostgres()) {
    if (process.env.CI) throw new Error("PostgreSQL is not installed, and CI must test against it.");
    console.warn("PostgreSQL is not installed: integration tests run on the embedded database alone.");
    return () => {};
  }
  const postgres = await startPostgres();
  const settings = siteSettings({ DATABASE_URL: await createDatabase(postgres.url) });
  await fill(settings);
  rmSync(settings.GOLF_DATA_DIR!, { recursive: true });
  project.provide("postgresUrl", postgres.url);
  project.provide("filledDatabase", new URL(settings.DATABASE_URL!).pathname.slice(1));
  return () => postgres.remove();
}

export default async function setup(project: TestProject) {
  const [removeServer] = await Promise.all([startServer(project), makeEmbeddedTemplates()]);
  return removeServer;
}

declare module "vitest" {
  export interface ProvidedContext {
    postgresUrl?: string;
    /** The name of the filled template on that server. */
    filledDatabase?: string;
  }
}
