// Checks that a database is the one meant, for commands that would do harm in another.
import type { ClientBase } from "pg";
import { BadSettingError } from "../setup-error";
import { readMigrations } from "./migrate";
import { listTables } from "./tables";

export const noSiteAt = (place: string): BadSettingError =>
  new BadSettingError(`there is no site in ${place}. Run this with the site's own DATABASE_URL or GOLF_DATA_DIR.`);

export async function requireSite(client: ClientBase, place: string): Promise<void> {
  const { rows } = await client.query<{ found: boolean }>(
    "SELECT to_regclass('_prisma_migrations') IS NOT NULL AS found",
  );
  if (!rows[0].found) throw noSiteAt(place);
}

/** Tables that no migration made, and so are somebody else's. */
export async function foreignTables(client: ClientBase): Promise<string[]> {
  const own = readMigrations().flatMap(({ sql }) =>
    [...sql.matchAll(/(?:CREATE TABLE|RENAME TO) "?(\w+)/g)].map(([, name]) => name),
  );
  return (await listTables(client)).filter((table) => !own.includes(table));
}
