import type { ClientBase, Pool } from "pg";
import { SetupError } from "../setup-error";

const backendOf = async (client: ClientBase): Promise<number> =>
  (await client.query<{ id: number }>("SELECT pg_backend_pid() AS id")).rows[0].id;

/**
 * Throws unless each connection has a session of its own. A pooler in transaction mode lends one session to several
 * connections, or several to one, and would lose their time zones and keep their locks.
 */
export async function requireOwnSessions(pool: Pool, client: ClientBase): Promise<void> {
  const second = await pool.connect();
  try {
    // Twice each, since a pooler may deal its sessions out in turn.
    const [first, again] = [await backendOf(client), await backendOf(client)];
    const [other, otherAgain] = [await backendOf(second), await backendOf(second)];
    if (first === again && other === otherAgain && first !== other) return;
  } finally {
    second.release();
  }
  throw new SetupError(
    "DATABASE_URL leads to a pooler in transaction mode, and the site needs a session for each connection. Set the pooler to session mode, or use the database's direct address.",
  );
}
