import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import type { TestProject } from "vitest/node";
import { findPostgres, startPostgres } from "./postgres";

/** Making an empty embedded database takes most of a first start, so it is done once and copied. */
async function makeEmptyDatabase(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), "golf-empty-"));
  await (await PGlite.create(folder)).close();
  project.provide("emptyDatabase", folder);
  return () => rmSync(folder, { recursive: true });
}

async function startServer(project: TestProject) {
  if (!findPostgres()) {
    if (process.env.CI) throw new Error("PostgreSQL is not installed, and CI must test against it.");
    console.warn("PostgreSQL is not installed: integration tests run on the embedded database alone.");
    return () => {};
  }
  const postgres = await startPostgres();
  project.provide("postgresUrl", postgres.url);
  return () => postgres.remove();
}

export default async function setup(project: TestProject) {
  const removals = await Promise.all([startServer(project), makeEmptyDatabase(project)]);
  return () => removals.forEach((remove) => remove());
}

declare module "vitest" {
  export interface ProvidedContext {
    postgresUrl?: string;
    emptyDatabase: string;
  }
}
