import type { Pool } from "pg";
import type { Db } from "../server/database/database";
import type { Settings } from "../server/settings";

/** Runs a command's work on the site's database, whether or not the site is running. */
export async function withDatabase<T>(work: (db: Db, settings: Settings, pool: Pool) => Promise<T>): Promise<T> {
  // Imported on demand, so that commands without a database start quickly.
  const { readSettings } = await import("../server/settings");
  const { openDatabase } = await import("../server/database/database");
  const { postgresForCommand } = await import("../server/database/postgres");
  const settings = readSettings(process.env);
  const database = await openDatabase(await postgresForCommand(settings));
  return work(database.db, settings, database.pool).finally(() => database.close());
}
