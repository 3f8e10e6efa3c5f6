// A reseed moves in small steps, each a transaction. Jobs and `golf reseed` take the same steps,
// and it is safe for several processes to take them at once.
import type { Reseed } from "../../../api/admin";
import { ApiError } from "../../../api/errors";
import { type Rules } from "../../../engine/rules";
import { ruleName } from "../../../messages/cards";
import type { Db, Transaction } from "../../plumbing/database/database";
import type { Reseed as ReseedRow } from "../../plumbing/database/generated/client";
import { type Actor, audit } from "../audit/audit";
import type { Solving } from "../solving/solver";
import { buildUpTo, builtAhead, type BuiltDeal, countBuilt } from "./built-deals";
import { findBatch, type FoundDeal } from "./find-batch";
import { changePools } from "./pool-lock";

const MAX_FAILURES = 3;

export const toReseed = ({ id, rules, status, found, size }: ReseedRow): Reseed => ({ id, rules, status, found, size });

export const isUnderWay = ({ status }: Pick<Reseed, "status">): boolean => status === "queued" || status === "running";

const describe = ({ rules, size }: ReseedRow): string => `${ruleName(rules)}, ${size} deals`;

async function readRow(tx: Transaction, id: string): Promise<ReseedRow> {
  const row = await tx.reseed.findUnique({ where: { id } });
  if (!row) throw new ApiError("not_found", "No reseed has this id.");
  return row;
}

export const findReseed = async (db: Db, id: string): Promise<Reseed> => toReseed(await readRow(db, id));

export async function reseedsUnderWay(db: Db): Promise<Reseed[]> {
  return (await db.reseed.findMany({ where: { activeRules: { not: null } } })).map(toReseed);
}

export function beginReseed(db: Db, actor: Actor, rules: Rules, size: number): Promise<Reseed> {
  return db.$transaction(async (tx) => {
    const data = { rules, activeRules: rules, size };
    const [row] = await tx.reseed.createManyAndReturn({ data, skipDuplicates: true });
    if (!row) throw new ApiError("reseed_under_way", `The ${ruleName(rules)} pool is already being reseeded.`);
    await audit(tx, actor, "reseed started", { detail: describe(row) });
    return toReseed(row);
  });
}

async function end(tx: Transaction, id: string, status: "done" | "failed" | "cancelled"): Promise<ReseedRow> {
  await tx.reseedDeal.deleteMany({ where: { reseedId: id } });
  await tx.builtDeal.deleteMany({ where: { reseedId: id } });
  return tx.reseed.update({ where: { id }, data: { status, activeRules: null } });
}

export function cancelReseed(db: Db, actor: Actor, id: string): Promise<Reseed> {
  return changePools(db, async (tx) => {
    const row = await readRow(tx, id);
    if (row.status === "cancelled") return toReseed(row);
    if (!isUnderWay(row)) throw new ApiError("reseed_over", `This reseed is over: its status is ${row.status}.`);
    await audit(tx, actor, "reseed cancelled", { detail: describe(row) });
    return toReseed(await end(tx, id, "cancelled"));
  });
}

async function replacePool(tx: Transaction, { id, rules, size }: ReseedRow): Promise<void> {
  await tx.poolDeal.deleteMany({ where: { rules } });
  await tx.$executeRaw`
    INSERT INTO pool_deals (rules, difficulty, slot, number, layout, best)
    SELECT ${rules}::"Rules", difficulty, row_number() OVER () - 1, number, layout, best
    FROM reseed_deals WHERE "reseedId" = ${id}::uuid`;
  await tx.builtDeal.deleteMany({ where: { rules, reseedId: null } });
  await tx.builtDeal.updateMany({ where: { reseedId: id }, data: { reseedId: null } });
  const pool = { rules, size, seededAt: new Date() };
  await tx.pool.upsert({ where: { rules }, create: pool, update: pool });
}

async function addBatch(tx: Transaction, id: string, batch: FoundDeal[], built: BuiltDeal[]): Promise<ReseedRow> {
  // Read again under the lock: it may have been cancelled or advanced while the batch was being solved.
  const before = await readRow(tx, id);
  if (!isUnderWay(before)) return before;
  await tx.builtDeal.createMany({ data: built.map((deal) => ({ ...deal, reseedId: id })), skipDuplicates: true });
  const { count } = await tx.reseedDeal.createMany({
    data: batch.slice(0, before.size - before.found).map((deal) => ({ ...deal, reseedId: id })),
    skipDuplicates: true,
  });
  const found = before.found + count;
  const after = await tx.reseed.update({ where: { id }, data: { found, status: "running", failures: 0 } });
  if (found < after.size) return after;
  await replacePool(tx, after);
  return end(tx, id, "done");
}

/** Finds and stores one batch. The step that completes the new pool also puts it in the old one's place. */
export async function advanceReseed({ db, solver }: Solving, id: string): Promise<Reseed> {
  const row = await readRow(db, id);
  if (!isUnderWay(row)) return toReseed(row);
  const batch = await findBatch(solver, row.rules, row.size - row.found);
  // The levels keep pace with the shuffles, so that one count tells the progress of both.
  const due = Math.ceil((builtAhead(row.size) * (row.found + batch.length)) / row.size);
  const built = await buildUpTo(solver, row.rules, await countBuilt(db, row.rules, id), due);
  return toReseed(await changePools(db, (tx) => addBatch(tx, id, batch, built)));
}

/** Gives the reseed up after a few failed steps in a row. An outage is never counted, since this fails in it too. */
export function noteFailedStep(db: Db, id: string): Promise<void> {
  return changePools(db, async (tx) => {
    const [row] = await tx.reseed.updateManyAndReturn({
      where: { id, activeRules: { not: null } },
      data: { failures: { increment: 1 } },
    });
    if (row && row.failures >= MAX_FAILURES) await end(tx, id, "failed");
  });
}
