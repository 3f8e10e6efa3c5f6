import { existsSync } from "node:fs";
import type { ClientBase, Pool } from "pg";
import type { Db } from "../server/plumbing/database/database";
import type { Settings } from "../server/plumbing/settings";
import { SetupError } from "../server/plumbing/setup-error";

export interface Opening {
  /** Whether to make a database where there is none. If not, a mistyped setting is refused. */
  mayCreate?: boolean;
  /** Runs before the work, in place of migrating. */
  prepare?(client: ClientBase): Promise<unknown>;
}

/** Runs a command's work on the site's database, whether or not the site is running. */
export async function withDatabase<T>(
  work: (db: Db, settings: Settings, pool: Pool) => Promise<T>,
  { mayCreate = false, prepare }: Opening = {},
): Promise<T> {
  // Imported on demand, so that commands without a database start quickly.
  const { readSettings } = await import("../server/plumbing/settings");
  const { databasePathIn } = await import("../server/plumbing/database/data-folder");
  const { openDatabase } = await import("../server/plumbing/database/database");
  const { migrate } = await import("../server/plumbing/database/migrate");
  const { postgresForCommand } = await import("../server/plumbing/database/postgres");
  const { noSiteAt, requireSite } = await import("../server/plumbing/database/site-schema");

  const settings = readSettings(process.env);
  const place = settings.databaseUrl ? "the database that DATABASE_URL names" : settings.dataDir;
  if (!mayCreate && !settings.databaseUrl && !existsSync(databasePathIn(settings.dataDir))) throw noSiteAt(place);
  const { db, pool, close } = await openDatabase(await postgresForCommand(settings), {
    async prepare(client) {
      if (!mayCreate) await requireSite(client, place);
      await (prepare ?? migrate)(client);
    },
  });

  try {
    return await work(db, settings, pool);
  } catch (error) {
    await pool.query("SELECT 1").catch(() => {
      throw new SetupError("the connection to the database was lost. Nothing was left half changed; run this again.");
    });
    throw error;
  } finally {
    await close();
  }
}
