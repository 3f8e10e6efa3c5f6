import { type Deal, DIFFICULTIES, type Difficulty } from "../engine/deal";
import { dealLayout, MAX_DEAL_NUMBER } from "../engine/deal-number";
import { formatLayout, type Layout } from "../engine/layout";
import { lineOutcome } from "../engine/outcome";
import { startPosition } from "../engine/position";
import { replayLog } from "../engine/replay";
import type { Rules } from "../engine/rules";
import { gradeDeal, looksEasy } from "./difficulty";
import { solve, verdict } from "./solve";

export interface DealRequest {
  rules: Rules;
  wanted: Record<Difficulty, number>;
  firstNumber: bigint;
}

function provedDeal(rules: Rules, layout: Layout, number: bigint, difficulty: Difficulty): Deal {
  const { best, route } = solve(startPosition(rules, layout));
  const { status, score } = lineOutcome(replayLog(rules, layout, route));
  if (status !== "won" || score !== best) {
    throw new Error(`The route for deal ${number} under ${rules} rules does not win with a score of ${best}.`);
  }
  return { rules, layout: formatLayout(layout), number: String(number), winnable: true, best, difficulty };
}

/**
 * Winnable deals of each difficulty, in rising order of number from `firstNumber`; after the last number comes deal 1.
 * Once only easy deals are missing, it passes over those that do not look easy.
 */
export function findDeals({ rules, wanted, firstNumber }: DealRequest): Deal[] {
  for (const difficulty of DIFFICULTIES) {
    if (!Number.isInteger(wanted[difficulty]) || wanted[difficulty] < 0) {
      throw new RangeError(`The number of ${difficulty} deals must be a whole number, not ${wanted[difficulty]}.`);
    }
  }

  const missing = { ...wanted };
  const deals: Deal[] = [];
  for (let number = firstNumber; missing.easy + missing.medium + missing.hard > 0;) {
    const layout = dealLayout(number);
    if (missing.medium + missing.hard > 0 || looksEasy(rules, layout)) {
      const difficulty = gradeDeal(rules, layout);
      if (missing[difficulty] > 0 && (difficulty !== "hard" || verdict(startPosition(rules, layout)).winnable)) {
        deals.push(provedDeal(rules, layout, number, difficulty));
        missing[difficulty] -= 1;
      }
    }
    number = (number % MAX_DEAL_NUMBER) + 1n;
  }
  return deals;
}
