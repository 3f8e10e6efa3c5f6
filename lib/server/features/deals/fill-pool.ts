// The first pools. They are not reseeds, so that they never stand in the way of one.
import { LEVELS } from "../../../engine/deal";
import { dealLayout } from "../../../engine/deal-number";
import { formatLayout } from "../../../engine/layout";
import { parseLayoutCode } from "../../../engine/layout-code";
import { RULE_SETS, type Rules } from "../../../engine/rules";
import type { Stock } from "../../../solver/first-stock";
import type { Db, Transaction } from "../../plumbing/database/database";
import type { Solving } from "../solving/solver";
import { findBatch, type FoundDeal } from "./find-batch";
import { changePools } from "./pool-lock";

const STARTER_POOL_SIZE = 10;
const INSERT_CHUNK = 2000;
const GRADED_PER_TASK = 25;

async function findPool({ solver }: Solving, rules: Rules, size: number): Promise<FoundDeal[]> {
  const found = new Map<string, FoundDeal>();
  while (found.size < size) {
    for (const deal of await findBatch(solver, rules, size - found.size)) found.set(deal.number, deal);
  }
  return [...found.values()];
}

async function writeDeals(tx: Transaction, rules: Rules, deals: FoundDeal[]): Promise<void> {
  const rows = deals.map((deal, slot) => ({ ...deal, rules, slot }));
  await tx.poolDeal.deleteMany({ where: { rules } });
  for (let start = 0; start < rows.length; start += INSERT_CHUNK) {
    await tx.poolDeal.createMany({ data: rows.slice(start, start + INSERT_CHUNK) });
  }
}

const hasDeals = async (tx: Transaction, rules: Rules): Promise<boolean> =>
  !!(await tx.poolDeal.findFirst({ where: { rules } }));
const isComplete = async (tx: Transaction, rules: Rules): Promise<boolean> =>
  !!(await tx.pool.findUnique({ where: { rules } }));
const hasLevels = async (tx: Transaction, rules: Rules): Promise<boolean> =>
  !!(await tx.builtDeal.findFirst({ where: { rules, reseedId: null } }));

/** Gives a rule set with no built deals those that ship with the site. */
async function stockLevels(db: Db, rules: Rules): Promise<void> {
  if (await hasLevels(db, rules)) return;
  const stock: Stock = (await import("./first-stock.json")).default;
  const rows = LEVELS.flatMap((level) =>
    Object.entries(stock[rules][level]).map(([code, best]) => ({
      level,
      layout: formatLayout(parseLayoutCode(code)!),
      best,
    })),
  );
  await changePools(db, async (tx) => {
    if (await hasLevels(tx, rules)) return;
    await tx.$executeRaw`
      INSERT INTO built_deals (rules, level, layout, best)
      SELECT ${rules}::"Rules", level, layout, best
      FROM json_to_recordset(${JSON.stringify(rows)}::json) AS deal(level "Level", layout text, best smallint)`;
  });
}

async function startPool(solving: Solving, rules: Rules, size: number): Promise<void> {
  if (await hasDeals(solving.db, rules)) return;
  const deals = await findPool(solving, rules, Math.min(size, STARTER_POOL_SIZE));
  await changePools(solving.db, async (tx) => {
    if (await hasDeals(tx, rules)) return;
    await writeDeals(tx, rules, deals);
    await tx.pool.deleteMany({ where: { rules } });
  });
}

/** Gives each empty pool its levels and a few shuffles, so that play can begin while `completePools` works. */
export async function startPools(solving: Solving, size: number): Promise<void> {
  await Promise.all(RULE_SETS.flatMap((rules) => [startPool(solving, rules, size), stockLevels(solving.db, rules)]));
}

/** Grades the shuffles that an upgrade has left without a grade. */
async function gradePool({ db, solver }: Solving, rules: Rules): Promise<void> {
  for (let from = 0; ;) {
    const where = { rules, slot: { gte: from }, difficulty: null };
    const rows = await db.poolDeal.findMany({ where, orderBy: { slot: "asc" }, take: GRADED_PER_TASK });
    if (rows.length === 0) return;
    const deals = await solver.run(
      "describeDeals",
      rows.map(({ number }) => ({ rules, layout: dealLayout(BigInt(number)) })),
    );
    const grades = rows.map(({ slot, number }, index) => ({ slot, number, difficulty: deals[index].difficulty }));
    await db.$executeRaw`
      UPDATE pool_deals SET difficulty = grade.difficulty
      FROM json_to_recordset(${JSON.stringify(grades)}::json) AS grade(slot int, number text, difficulty "Difficulty")
      WHERE rules = ${rules}::"Rules" AND pool_deals.slot = grade.slot AND pool_deals.number = grade.number`;
    from = rows[rows.length - 1].slot + 1;
  }
}

/** Replaces each starter pool with a full one, unless a reseed or another server gets there first. */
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
  for (const rules of RULE_SETS) await gradePool(solving, rules);
}
