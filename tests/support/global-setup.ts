import type { TestProject } from "vitest/node";
import { findPostgres, startPostgres } from "./postgres";

export default async function setup(project: TestProject) {
  if (!findPostgres()) {
    if (process.env.CI) throw new Error("PostgreSQL is not installed, and CI must test against it.");
    console.warn("PostgreSQL is not installed: integration tests run on the embedded database alone.");
    return;
  }
  const postgres = await startPostgres();
  project.provide("postgresUrl", postgres.url);
  return () => postgres.remove();
}

declare module "vitest" {
  export interface ProvidedContext {
    postgresUrl?: string;
  }
}
