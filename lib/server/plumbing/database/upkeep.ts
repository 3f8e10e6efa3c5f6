// PGlite has no autovacuum and no checkpointer. This does their work, a statement at a turn so that requests get theirs.
import type { Gate } from "./gate";

const LOOK_EVERY_MS = 1000;
/** Every change is in the log, so its growth tells when there may be something to do. */
const VACUUM_AFTER_BYTES = 2_000_000;
const CHECKPOINT_AFTER_BYTES = 16_000_000;

// Autovacuum's own tests: rows dead, added or changed, and a table's age in transactions.
const TABLES_DUE = `
  SELECT relid::regclass::text AS name, relkind = 'r' AND n_mod_since_analyze > 50 + 0.1 * reltuples AS "isStale"
  FROM pg_stat_all_tables JOIN pg_class ON pg_class.oid = relid
  WHERE relkind IN ('r', 't') AND (n_dead_tup > 50 + 0.05 * reltuples OR n_ins_since_vacuum > 1000 + 0.2 * reltuples
    OR age(relfrozenxid) > 200000000)`;

const LOG_POSITION = `
  SELECT (pg_current_wal_lsn() - '0/0')::float8 AS written, (pg_current_wal_lsn() - redo_lsn)::float8 AS "sinceCheckpoint"
  FROM pg_control_checkpoint()`;

/** Gives a way to stop it, which waits for the statement under way. */
export function startUpkeep({ run }: Gate, onFailure: (error: unknown) => void): () => Promise<void> {
  let vacuumedAt = 0;
  let working: Promise<void> | null = null;

  async function work(): Promise<void> {
    const [{ written, sinceCheckpoint }] = await run<{ written: number; sinceCheckpoint: number }>(LOG_POSITION);
    if (sinceCheckpoint > CHECKPOINT_AFTER_BYTES) await run("CHECKPOINT");
    if (written - vacuumedAt < VACUUM_AFTER_BYTES) return;
    vacuumedAt = written;
    await run("SELECT pg_stat_force_next_flush()");
    for (const { name, isStale } of await run<{ name: string; isStale: boolean }>(TABLES_DUE))
      await run(`VACUUM (ANALYZE ${isStale}) ${name}`);
  }

  const timer = setInterval(() => {
    working ??= work()
      .catch(onFailure)
      .finally(() => (working = null));
  }, LOOK_EVERY_MS);
  return async () => {
    clearInterval(timer);
    await working;
  };
}
