import { type Deal, DIFFICULTIES, type Difficulty } from "../engine/deal";
import { dealLayout, MAX_DEAL_NUMBER } from "../engine/deal-number";
import { startPosition } from "../engine/position";
import type { Rules } from "../engine/rules";
import { provedDeal } from "./describe-deal";
import { gradeDeal, looksEasy } from "./difficulty";
import { verdict } from "./solve";

export interface DealRequest {
  rules: Rules;
  wanted: Record<Difficulty, number>;
  firstNumber: bigint;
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
        deals.push(provedDeal(rules, layout, String(number), difficulty));
        missing[difficulty] -= 1;
      }
    }
    number = (number % MAX_DEAL_NUMBER) + 1n;
  }
  return deals;
}
