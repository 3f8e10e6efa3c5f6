// The deals of each level.
import { DEALS_PER_LEVEL } from "../../../api/limits";
import { type Level, LEVELS } from "../../../engine/deal";
import type { Rules } from "../../../engine/rules";
import type { Transaction } from "../../plumbing/database/database";
import type { BuiltDeal as BuiltRow } from "../../plumbing/database/generated/client";
import { randomSeed, type Solver } from "../solving/solver";

export type BuiltDeal = Omit<BuiltRow, "reseedId">;

/** How many of each level a reseed of this size builds. The rest are built as players ask for them. */
export const builtAhead = (poolSize: number): number => Math.min(DEALS_PER_LEVEL, Math.ceil(poolSize / 3));

/** Those being dealt, or else those that wait for a reseed to end. */
export async function countBuilt(
  db: Transaction,
  rules: Rules,
  reseedId: string | null = null,
): Promise<Record<Level, number>> {
  const counts = { beginner: 0, easy: 0, medium: 0, hard: 0 };
  for (const { level, _count } of await db.builtDeal.groupBy({ by: "level", where: { rules, reseedId }, _count: true }))
    counts[level] = _count;
  return counts;
}

export async function buildOne(solver: Solver, rules: Rules, level: Level): Promise<BuiltDeal> {
  const { layout, best } = await solver.run("buildLevelDeal", rules, level, randomSeed());
  return { rules, level, layout, best };
}

/** Enough to bring each level up to `wanted`. One to a task, so that a player's request never waits long behind them. */
export async function buildUpTo(
  solver: Solver,
  rules: Rules,
  held: Record<Level, number>,
  wanted: number,
): Promise<BuiltDeal[]> {
  const built: BuiltDeal[] = [];
  for (const level of LEVELS) {
    for (let count = held[level]; count < wanted; count++) built.push(await buildOne(solver, rules, level));
  }
  return built;
}
