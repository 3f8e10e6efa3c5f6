import type { Db } from "../server/database/database";

/** Runs a command's work on the site's database, whether or not the site is running. */
export async function withDatabase<T>(work: (db: Db) => Promise<T>): Promise<T> {
  // Imported on demand, so that commands without a database start quickly.
  const { readSettings } = await import("../server/settings");
  const { openDatabase } = await import("../server/database/database");
  const { postgresForCommand } = await import("../server/database/postgres");
  const database = await openDatabase(await postgresForCommand(readSettings(process.env)));
  return work(database.db).finally(() => database.close());
}
