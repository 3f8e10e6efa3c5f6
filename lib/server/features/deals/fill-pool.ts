// The first pools. They are not reseeds, so that they never stand in the way of one.
import { DIFFICULTIES } from "../../../engine/deal";
import { RULE_SETS, type Rules } from "../../../engine/rules";
import type { Transaction } from "../../plumbing/database/database";
import type { Solving } from "../solving/solver";
import { fillBeginners } from "./beginner-deals";
import { findBatch, type FoundDeal, missingFrom } from "./find-batch";
import { changePools } from "./pool-lock";

const STARTER_POOL_SIZE = 30;
const INSERT_CHUNK = 2000;

async function findPool({ solver }: Solving, rules: Rules, size: number): Promise<FoundDeal[]> {
  const found = new Map<string, FoundDeal>();
  const held = { easy: 0, medium: 0, hard: 0 };
  while (found.size < size) {
    for (const deal of await findBatch(solver, rules, missingFrom(held, size))) {
      if (!found.has(deal.number)) held[deal.difficulty] += 1;
      found.set(deal.number, deal);
    }
  }
  return [...found.values()];
}

async function writeDeals(tx: Transaction, rules: Rules, deals: FoundDeal[]): Promise<void> {
  const rows = DIFFICULTIES.flatMap((difficulty) =>
    deals.filter((deal) => deal.difficulty === difficulty).map((deal, slot) => ({ ...deal, rules, slot })),
  );
  await tx.poolDeal.deleteMany({ where: { rules } });
  for (let start = 0; start < rows.length; start += INSERT_CHUNK) {
    await tx.poolDeal.createMany({ data: rows.slice(start, start + INSERT_CHUNK) });
  }
}

const hasDeals = async (tx: Transaction, rules: Rules): Promise<boolean> =>
  !!(await tx.poolDeal.findFirst({ where: { rules } }));
const isComplete = async (tx: Transaction, rules: Rules): Promise<boolean> =>
  !!(await tx.pool.findUnique({ where: { rules } }));

/** Gives each empty pool a few deals, so that play can begin while `completePools` works. */
export async function startPools(solving: Solving, size: number): Promise<void> {
  for (const rules of RULE_SETS) {
    if (await hasDeals(solving.db, rules)) continue;
    const deals = await findPool(solving, rules, Math.min(size, STARTER_POOL_SIZE));
    await changePools(solving.db, async (tx) => {
      if (await hasDeals(tx, rules)) return;
      await writeDeals(tx, rules, deals);
      await tx.pool.deleteMany({ where: { rules } });
    });
  }
}

/** Replaces each starter pool with a full one, unless a reseed or another server gets there first. Then builds beginner deals. */
export async function completePools(solving: Solving, size: number, onComplete: (rules: Rules) => void): Promise<void> {
  for (const rules of RULE_SETS) {
    if (await isComplete(solving.db, rules)) continue;
    const deals = await findPool(solving, rules, size);
    await changePools(solving.db, async (tx) => {
      if (await isComplete(tx, rules)) return;
      await writeDeals(tx, rules, deals);
      await tx.pool.create({ data: { rules, size } });
    });
    onComplete(rules);
  }
  for (const rules of RULE_SETS) await fillBeginners(solving, rules, size);
}
