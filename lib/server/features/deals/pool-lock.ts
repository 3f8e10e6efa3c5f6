import type { Db, Transaction } from "../../plumbing/database/database";

const POOL_LOCK = 4653;

/** Players keep getting the old deals until the change commits. Writers take turns. */
export function changePools<T>(db: Db, change: (tx: Transaction) => Promise<T>): Promise<T> {
  return db.$transaction(
    async (tx) => {
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(${POOL_LOCK})`;
      return change(tx);
    },
    { timeout: 300_000 },
  );
}
