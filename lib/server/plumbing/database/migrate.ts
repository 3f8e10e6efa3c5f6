import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { ClientBase } from "pg";
import { packageRoot } from "../installation";
import { causeOf, SetupError } from "../setup-error";

// `prisma migrate deploy` needs an engine that must be downloaded. This runner keeps the same table, checksums
// and lock, so either can follow the other.
const PRISMA_LOCK = 72707369;
const HISTORY_TABLE = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

export interface Migration {
  name: string;
  sql: string;
}

const checksumOf = ({ sql }: Migration): string => createHash("sha256").update(sql).digest("hex");

export function readMigrations(): Migration[] {
  const folder = join(packageRoot, "prisma", "migrations");
  return readdirSync(folder)
    .filter((name) => /^\d+_/.test(name))
    .sort()
    .map((name) => ({ name, sql: readFileSync(join(folder, name, "migration.sql"), "utf8") }));
}

/** Throws if the database has a history that this version does not know. */
export async function pendingMigrations(client: ClientBase, migrations: Migration[]): Promise<Migration[]> {
  const { rows: applied } = await client.query<{ name: string; checksum: string }>(
    "SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL",
  );
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) throw new Error(`it has migration ${name}, so it belongs to a newer version or another program`);
    if (checksumOf(known) !== checksum) throw new Error(`migration ${name} has been edited since it was applied`);
  }
  return migrations.filter(({ name }) => !applied.some((row) => row.name === name));
}

/** Applies every pending migration, or none. Servers that start together take turns. */
export async function migrate(client: ClientBase, migrations: Migration[] = readMigrations()): Promise<void> {
  await client.query("BEGIN");
  try {
    await client.query(`SELECT pg_advisory_xact_lock(${PRISMA_LOCK}); ${HISTORY_TABLE}`);
    for (const migration of await pendingMigrations(client, migrations)) {
      await client.query(migration.sql);
      await client.query(
        `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
         VALUES ($1, $2, $3, clock_timestamp(), 1)`,
        [randomUUID(), checksumOf(migration), migration.name],
      );
    }
    await client.query("COMMIT");
  } catch (error) {
    await client.query("ROLLBACK").catch(() => {});
    throw new SetupError(`cannot migrate the database: ${causeOf(error)}.`);
  }
}
