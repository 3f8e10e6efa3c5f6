import type { ClientBase } from "pg";
import type { Migration } from "../database/migrate";
import { listTables } from "../database/tables";
import { causeOf } from "../setup-error";
import { BadBackupError, readBackup } from "./backup-file";

async function quotedTables(client: ClientBase): Promise<string[]> {
  return (await listTables(client)).map((table) => client.escapeIdentifier(table));
}

/** A site that has only been started has pools and dailies, but nothing that anyone would miss. */
async function clearUnusedSite(client: ClientBase): Promise<void> {
  async function refusePlayers(): Promise<void> {
    if ((await client.query("SELECT FROM users LIMIT 1")).rowCount === 0) return;
    throw new Error("the database already has players. Restore into an empty one");
  }
  // Asked first as well, so that a mistake never holds up a site in use.
  await refusePlayers();
  const tables = await quotedTables(client);
  await client.query(`LOCK TABLE ${tables.join(", ")} IN EXCLUSIVE MODE`);
  await refusePlayers();
  for (const table of tables.reverse()) await client.query(`DELETE FROM ${table}`);
}

async function rebuildSchema(client: ClientBase, migrations: Migration[]): Promise<void> {
  await client.query(`DROP TABLE ${(await quotedTables(client)).join(", ")}`);
  const { rows: enums } = await client.query<{ name: string }>(
    "SELECT oid::regtype::text AS name FROM pg_type WHERE typtype = 'e' AND typnamespace = current_schema()::regnamespace",
  );
  for (const { name } of enums) await client.query(`DROP TYPE ${name}`);
  for (const { sql } of migrations) await client.query(sql);
}

/** What triggers would work out is in the backup already. Foreign keys are still checked. */
async function setTriggers(client: ClientBase, state: "ENABLE" | "DISABLE"): Promise<void> {
  const { rows } = await client.query<{ name: string }>(`
    SELECT DISTINCT tgrelid::regclass::text AS name FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid
    WHERE NOT tgisinternal AND relnamespace = current_schema()::regnamespace`);
  for (const { name } of rows) await client.query(`ALTER TABLE ${name} ${state} TRIGGER USER`);
}

/**
 * Loads a backup into a migrated database without players, wholly or not at all, and gives the number of rows.
 * An older backup goes into the tables of its own day, and the later migrations then run over it.
 */
export async function restoreBackup(client: ClientBase, file: string, migrations: Migration[]): Promise<number> {
  let rows = 0;
  let later: Migration[] = [];
  await client.query("BEGIN");
  try {
    await clearUnusedSite(client);
    for await (const part of readBackup(file, migrations)) {
      if ("table" in part) {
        const table = client.escapeIdentifier(part.table);
        await client.query(
          `INSERT INTO ${table} SELECT * FROM jsonb_populate_recordset(NULL::${table}, $1::jsonb -> 'rows')`,
          [part.json],
        );
        rows += part.size;
      } else {
        later = migrations.slice(part.migrations);
        if (later.length > 0) await rebuildSchema(client, migrations.slice(0, part.migrations));
        await setTriggers(client, "DISABLE");
      }
    }
    await setTriggers(client, "ENABLE");
    for (const { sql } of later) await client.query(sql);
    await client.query(`ANALYZE ${(await quotedTables(client)).join(", ")}; COMMIT`);
    return rows;
  } catch (error) {
    await client.query("ROLLBACK").catch(() => {});
    throw error instanceof BadBackupError ? error : new BadBackupError(`nothing was restored: ${causeOf(error)}.`);
  }
}
