import { join } from "node:path";
import type { Command } from "commander";
import type { ClientBase } from "pg";
import type { Settings } from "../../server/plumbing/settings";
import { causeOf, SetupError } from "../../server/plumbing/setup-error";
import { BadInputError } from "../bad-input";
import { type Opening, withDatabase } from "../with-database";

interface Options {
  json?: boolean;
}

function withConnection<T>(opening: Opening, work: (client: ClientBase, settings: Settings) => Promise<T>): Promise<T> {
  return withDatabase(async (_db, settings, pool) => {
    const client = await pool.connect();
    return work(client, settings).finally(() => client.release());
  }, opening);
}

/** Aborts on Ctrl-C or SIGTERM, which then ends the process as it would have. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      controller.abort();
      process.kill(process.pid, signal);
    });
  }
  return controller.signal;
}

async function backup(file: string, { json }: Options): Promise<void> {
  const { writeBackup } = await import("../../server/plumbing/backup/write-backup");
  const { pendingMigrations, readMigrations } = await import("../../server/plumbing/database/migrate");
  // It is not migrated, so that a backup made just before an upgrade is a way back.
  const prepare = (client: ClientBase): Promise<unknown> =>
    pendingMigrations(client, readMigrations()).catch((error: unknown) => {
      throw new SetupError(`cannot back up the database: ${causeOf(error)}.`);
    });
  await withConnection({ prepare }, async (client, { secret, databaseUrl, dataDir }) => {
    const rows = await writeBackup(client, file, interruption());
    console.log(json ? JSON.stringify({ file, rows }) : `Wrote ${rows} rows to ${file}.`);
    const place = secret || databaseUrl ? "GOLF_SECRET" : join(dataDir, "secret");
    console.error(`The secret that signs cookies is not in the backup. Keep ${place} too, or guests lose their games.`);
  });
}

async function restore(file: string, { json }: Options): Promise<void> {
  const { checkBackup } = await import("../../server/plumbing/backup/backup-file");
  const { restoreBackup } = await import("../../server/plumbing/backup/restore-backup");
  const { migrate, readMigrations } = await import("../../server/plumbing/database/migrate");
  const { foreignTables } = await import("../../server/plumbing/database/site-schema");
  const migrations = readMigrations();
  // Before the database is opened, which would create or migrate it.
  await checkBackup(file, migrations);
  async function prepare(client: ClientBase): Promise<void> {
    const [foreign] = await foreignTables(client);
    if (foreign)
      throw new BadInputError(
        `nothing was restored: the table "${foreign}" is not this site's. Restore into an empty database.`,
      );
    await migrate(client);
  }
  const rows = await withConnection({ mayCreate: true, prepare }, (client) => restoreBackup(client, file, migrations));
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
