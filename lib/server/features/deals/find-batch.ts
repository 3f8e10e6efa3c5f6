import { randomInt } from "node:crypto";
import type { Deal, Difficulty } from "../../../engine/deal";
import type { Rules } from "../../../engine/rules";
import type { Solver } from "../solving/solver";

export type FoundDeal = Pick<Deal, "layout" | "best"> & { number: string; difficulty: Difficulty };

/** Small enough that a player's request never waits long behind it. */
const BATCH_SIZE = 20;
// Ten digits are short enough to read out, and plenty for pools that never repeat each other.
const randomDealNumber = (): bigint => BigInt(randomInt(1_000_000_000, 9_000_000_000));

/** Finds a few of the missing shuffles, each proved winnable. */
export async function findBatch(solver: Solver, rules: Rules, missing: number): Promise<FoundDeal[]> {
  const deals = await solver.run("findDeals", rules, randomDealNumber(), Math.min(BATCH_SIZE, missing));
  return deals.map(({ number, layout, best, difficulty }) => ({
    number: number!,
    layout,
    best,
    difficulty: difficulty!,
  }));
}
