import { join } from "node:path";
import type { Command } from "commander";
import type { ClientBase } from "pg";
import type { Settings } from "../../server/settings";
import { withDatabase } from "../with-database";

interface Options {
  json?: boolean;
}

function withConnection<T>(work: (client: ClientBase, settings: Settings) => Promise<T>): Promise<T> {
  return withDatabase(async (_db, settings, pool) => {
    const client = await pool.connect();
    return work(client, settings).finally(() => client.release());
  });
}

async function backup(file: string, { json }: Options): Promise<void> {
  const { writeBackup } = await import("../../server/backup/write-backup");
  await withConnection(async (client, { secret, databaseUrl, dataDir }) => {
    const rows = await writeBackup(client, file);
    console.log(json ? JSON.stringify({ file, rows }) : `Wrote ${rows} rows to ${file}.`);
    const place = secret || databaseUrl ? "GOLF_SECRET" : join(dataDir, "secret");
    console.error(`The secret that signs cookies is not in the backup. Keep ${place} too, or guests lose their games.`);
  });
}

async function restore(file: string, { json }: Options): Promise<void> {
  const { checkBackup } = await import("../../server/backup/backup-file");
  const { restoreBackup } = await import("../../server/backup/restore-backup");
  const { readMigrations } = await import("../../server/database/migrate");
  const migrations = readMigrations();
  // Before the database is opened, which would create or migrate it.
  await checkBackup(file, migrations);
  const rows = await withConnection((client) => restoreBackup(client, file, migrations));
  console.log(json ? JSON.stringify({ file, rows }) : `Restored ${rows} rows from ${file}.`);
  console.error("Serve with the old site's secret as GOLF_SECRET, so that players stay signed in.");
}

export function addBackupCommands(program: Command): void {
  program
    .command("backup")
    .description("write all data to a file, whether or not the site is running")
    .argument("<file>")
    .option("--json", "print the result as JSON")
    .action(backup);
  program
    .command("restore")
    .description("load a backup into a database that has no players yet")
    .argument("<file>")
    .option("--json", "print the result as JSON")
    .action(restore);
}
