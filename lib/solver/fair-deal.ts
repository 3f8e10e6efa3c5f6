import type { Difficulty } from "../engine/deal";
import { dealLayout } from "../engine/deal-number";
import { formatLayout } from "../engine/layout";
import { startPosition } from "../engine/position";
import type { Rules } from "../engine/rules";
import { play } from "./caddie";
import { gradeDeal } from "./difficulty";
import { solve, verdict } from "./solve";

export interface FairDeal {
  layout: string;
  best: number;
  difficulty: Difficulty;
  caddieScore: number;
}

/** The first deal from `firstNumber` up that is not easy, and that the caddie wins without seeing the stock. */
export function findFairDeal(rules: Rules, firstNumber: bigint): FairDeal {
  for (let number = firstNumber; ; number++) {
    const layout = dealLayout(number);
    const start = startPosition(rules, layout);
    if (!verdict(start).winnable) continue;
    const difficulty = gradeDeal(rules, layout);
    if (difficulty === "easy") continue;
    const caddieScore = play(start).score;
    if (caddieScore <= 0) return { layout: formatLayout(layout), best: solve(start).best, difficulty, caddieScore };
  }
}
