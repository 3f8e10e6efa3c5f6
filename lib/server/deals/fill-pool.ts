import { randomInt } from "node:crypto";
import { type Deal, DIFFICULTIES, type Difficulty } from "../../engine/deal";
import { RULE_SETS, type Rules } from "../../engine/rules";
import type { Transaction } from "../database/database";
import type { Services } from "../services";

type Filling = Pick<Services, "db" | "solver">;

const STARTER_POOL_SIZE = 30;
const BATCH_PER_DIFFICULTY = 10;
const INSERT_CHUNK = 2000;
const POOL_LOCK = 4653;
// Ten digits are short enough to read out, and plenty for pools that never repeat each other.
const randomDealNumber = (): bigint => BigInt(randomInt(1_000_000_000, 9_000_000_000));

/** Finds `size` different winnable deals, a third of each difficulty. */
async function findPool(
  { solver }: Filling,
  rules: Rules,
  size: number,
  onProgress?: (found: number) => void,
): Promise<Deal[]> {
  const found = new Map<string, Deal>();
  const share = (index: number): number => Math.ceil((size - index) / DIFFICULTIES.length);
  const missing = { easy: share(0), medium: share(1), hard: share(2) };
  const batch = (difficulty: Difficulty): number => Math.min(BATCH_PER_DIFFICULTY, missing[difficulty]);

  while (found.size < size) {
    const wanted = { easy: batch("easy"), medium: batch("medium"), hard: batch("hard") };
    for (const deal of await solver.run("findDeals", { rules, wanted, firstNumber: randomDealNumber() })) {
      if (!found.has(deal.layout)) missing[deal.difficulty!] -= 1;
      found.set(deal.layout, deal);
    }
    onProgress?.(found.size);
  }
  return [...found.values()];
}

async function writeDeals(tx: Transaction, rules: Rules, deals: Deal[]): Promise<void> {
  const rows = DIFFICULTIES.flatMap((difficulty) =>
    deals
      .filter((deal) => deal.difficulty === difficulty)
      .map(({ number, layout, best }, slot) => ({ rules, difficulty, slot, number: number!, layout, best })),
  );
  await tx.poolDeal.deleteMany({ where: { rules } });
  for (let start = 0; start < rows.length; start += INSERT_CHUNK) {
    await tx.poolDeal.createMany({ data: rows.slice(start, start + INSERT_CHUNK) });
  }
}

async function writePool(tx: Transaction, rules: Rules, deals: Deal[]): Promise<void> {
  await writeDeals(tx, rules, deals);
  const pool = { rules, size: deals.length, seededAt: new Date() };
  await tx.pool.upsert({ where: { rules }, create: pool, update: pool });
}

/** Players keep getting the old deals until the change commits. Writers take turns. */
function changePool({ db }: Filling, change: (tx: Transaction) => Promise<void>): Promise<void> {
  return db.$transaction(
    async (tx) => {
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(${POOL_LOCK})`;
      await change(tx);
    },
    { timeout: 300_000 },
  );
}

export async function reseedPool(
  filling: Filling,
  rules: Rules,
  size: number,
  onProgress?: (found: number) => void,
): Promise<void> {
  const deals = await findPool(filling, rules, size, onProgress);
  await changePool(filling, (tx) => writePool(tx, rules, deals));
}

const hasDeals = async (tx: Transaction, rules: Rules): Promise<boolean> =>
  !!(await tx.poolDeal.findFirst({ where: { rules } }));
const isComplete = async (tx: Transaction, rules: Rules): Promise<boolean> =>
  !!(await tx.pool.findUnique({ where: { rules } }));

/** Gives each empty pool a few deals, so that play can begin while `completePools` works. */
export async function startPools(filling: Filling, size: number): Promise<void> {
  for (const rules of RULE_SETS) {
    if (await hasDeals(filling.db, rules)) continue;
    const deals = await findPool(filling, rules, Math.min(size, STARTER_POOL_SIZE));
    await changePool(filling, async (tx) => {
      if (await hasDeals(tx, rules)) return;
      await writeDeals(tx, rules, deals);
      await tx.pool.deleteMany({ where: { rules } });
    });
  }
}

/** Replaces each starter pool with a full one, unless a reseed or another server gets there first. */
export async function completePools(filling: Filling, size: number, onComplete: (rules: Rules) => void): Promise<void> {
  for (const rules of RULE_SETS) {
    if (await isComplete(filling.db, rules)) continue;
    const deals = await findPool(filling, rules, size);
    await changePool(filling, async (tx) => {
      if (!(await isComplete(tx, rules))) await writePool(tx, rules, deals);
    });
    onComplete(rules);
  }
}
