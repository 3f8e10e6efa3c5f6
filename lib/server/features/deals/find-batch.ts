import { randomInt } from "node:crypto";
import { DIFFICULTIES, type Difficulty } from "../../../engine/deal";
import type { Rules } from "../../../engine/rules";
import type { Solver } from "../solving/solver";

export type Mix = Record<Difficulty, number>;

export interface FoundDeal {
  number: string;
  layout: string;
  best: number;
  difficulty: Difficulty;
}

/** Small enough that a player's request never waits long behind it. */
const BATCH_PER_DIFFICULTY = 10;
// Ten digits are short enough to read out, and plenty for pools that never repeat each other.
const randomDealNumber = (): bigint => BigInt(randomInt(1_000_000_000, 9_000_000_000));

const mixOf = (amount: (difficulty: Difficulty) => number): Mix => ({
  easy: amount("easy"),
  medium: amount("medium"),
  hard: amount("hard"),
});

export const total = ({ easy, medium, hard }: Mix): number => easy + medium + hard;

/** What a pool of `size` still lacks, if it is to hold a third of each difficulty. */
export const missingFrom = (held: Mix, size: number): Mix =>
  mixOf((difficulty) => Math.ceil((size - DIFFICULTIES.indexOf(difficulty)) / DIFFICULTIES.length) - held[difficulty]);

/** Finds a few of the missing deals, each proved winnable. */
export async function findBatch(solver: Solver, rules: Rules, missing: Mix): Promise<FoundDeal[]> {
  const wanted = mixOf((difficulty) => Math.min(BATCH_PER_DIFFICULTY, missing[difficulty]));
  const deals = await solver.run("findDeals", { rules, wanted, firstNumber: randomDealNumber() });
  return deals.map(({ number, layout, best, difficulty }) => ({
    number: number!,
    layout,
    best,
    difficulty: difficulty!,
  }));
}
