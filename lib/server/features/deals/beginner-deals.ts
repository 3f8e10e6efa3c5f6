import { BEGINNER_POOL_SIZE } from "../../../api/limits";
import { DIFFICULTIES } from "../../../engine/deal";
import type { Rules } from "../../../engine/rules";
import type { Transaction } from "../../plumbing/database/database";
import type { BeginnerDeal } from "../../plumbing/database/generated/client";
import { randomSeed, type Solver, type Solving } from "../solving/solver";

export type BuiltDeal = Omit<BeginnerDeal, "reseedId">;

/** How many are built ahead for a pool of this size. The rest are built as players ask for them. */
export const beginnersAhead = (poolSize: number): number =>
  Math.min(BEGINNER_POOL_SIZE, Math.ceil(poolSize / DIFFICULTIES.length));

/** Those being dealt, or else those that wait for a reseed to end. */
export const countBeginners = (db: Transaction, rules: Rules, reseedId: string | null = null): Promise<number> =>
  db.beginnerDeal.count({ where: { rules, reseedId } });

/** Each is proved winnable. */
export async function buildBeginners(solver: Solver, rules: Rules, count: number): Promise<BuiltDeal[]> {
  const built: BuiltDeal[] = [];
  // One to a task, so that a player's request never waits long behind them.
  while (built.length < count) {
    const { layout, best, difficulty } = await solver.run("buildBeginnerDeal", rules, randomSeed());
    built.push({ rules, layout, best, difficulty: difficulty! });
  }
  return built;
}

/** Adds one to those being dealt. */
export async function addBeginner({ db, solver }: Solving, rules: Rules): Promise<BuiltDeal> {
  const [data] = await buildBeginners(solver, rules, 1);
  await db.beginnerDeal.createMany({ data, skipDuplicates: true });
  return data;
}

export async function fillBeginners(solving: Solving, rules: Rules, poolSize: number): Promise<void> {
  while ((await countBeginners(solving.db, rules)) < beginnersAhead(poolSize)) await addBeginner(solving, rules);
}
