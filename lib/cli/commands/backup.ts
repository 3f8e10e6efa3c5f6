import type { Command } from "commander";
import type { ClientBase, Pool } from "pg";
import type { Db } from "../../server/plumbing/database/database";
import type { Settings } from "../../server/plumbing/settings";
import { causeOf, SetupError } from "../../server/plumbing/setup-error";
import { BadInputError } from "../bad-input";
import { withDatabase } from "../with-database";

interface Options {
  json?: boolean;
}

async function withConnection<T>(pool: Pool, work: (client: ClientBase) => Promise<T>): Promise<T> {
  const client = await pool.connect();
  return work(client).finally(() => client.release());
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
  const { generatedSecret } = await import("../../server/plumbing/database/data-folder");
  const { pendingMigrations, readMigrations } = await import("../../server/plumbing/database/migrate");
  // It is not migrated, so that a backup made just before an upgrade is a way back.
  const prepare = (client: ClientBase): Promise<unknown> =>
    pendingMigrations(client, readMigrations()).catch((error: unknown) => {
      throw new SetupError(`cannot back up the database: ${causeOf(error)}.`);
    });
  await withDatabase(
    async (_db, settings, pool) => {
      const secret = generatedSecret(settings);
      const rows = await withConnection(pool, (client) => writeBackup(client, file, secret, interruption()));
      console.log(json ? JSON.stringify({ file, rows }) : `Wrote ${rows} rows to ${file}.`);
      if (!secret) console.error("GOLF_SECRET is not in the backup. Keep it too, or guests lose their games.");
    },
    { prepare },
  );
}

/** Puts back the secret that a backup holds. Gives a warning if the site may not run on the one that its cookies need. */
async function restoreSecret(
  db: Db,
  settings: Settings,
  file: string,
  held: string | undefined,
): Promise<string | null> {
  const { generatedSecret, storeSecret } = await import("../../server/plumbing/database/data-folder");
  const { noteSecret, wasServedWith } = await import("../../server/plumbing/secret-check");
  if (held && !settings.databaseUrl) storeSecret(settings.dataDir, held);
  // A backup made just before an upgrade has a secret, but no check of it.
  if (held && (await wasServedWith(db, held)) === null) await noteSecret(db, held);

  const secret = settings.secret ?? generatedSecret(settings);
  const isSame = await wasServedWith(db, secret ?? "");
  if (isSame) return null;
  const problem =
    isSame === null
      ? "This backup does not say which secret its site had."
      : "This site would run on a different secret from the backup's.";
  const source = held ? `It is in the backup's first line: gzip -dc ${file} | head -n 1` : "It is not in the backup.";
  return `Warning: ${problem} Serve with the old site's secret as GOLF_SECRET, or everyone is signed out and guests cannot reach their games. ${source}`;
}

async function restore(file: string, { json }: Options): Promise<void> {
  const { checkBackup } = await import("../../server/plumbing/backup/backup-file");
  const { restoreBackup } = await import("../../server/plumbing/backup/restore-backup");
  const { migrate, readMigrations } = await import("../../server/plumbing/database/migrate");
  const { foreignTables } = await import("../../server/plumbing/database/site-schema");
  const migrations = readMigrations();
  // Before the database is opened, which would create or migrate it.
  const { secret } = await checkBackup(file, migrations);
  async function prepare(client: ClientBase): Promise<void> {
    const [foreign] = await foreignTables(client);
    if (foreign)
      throw new BadInputError(
        `nothing was restored: the table "${foreign}" is not this site's. Restore into an empty database.`,
      );
    await migrate(client);
  }
  await withDatabase(
    async (db, settings, pool) => {
      const rows = await withConnection(pool, (client) => restoreBackup(client, file, migrations));
      const warning = await restoreSecret(db, settings, file, secret);
      console.log(json ? JSON.stringify({ file, rows }) : `Restored ${rows} rows from ${file}.`);
      if (warning) console.error(warning);
    },
    { mayCreate: true, prepare },
  );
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
