import type { Deal } from "../engine/deal";
import { dealLayout, MAX_DEAL_NUMBER } from "../engine/deal-number";
import { startPosition } from "../engine/position";
import type { Rules } from "../engine/rules";
import { provedDeal } from "./describe-deal";
import { verdict } from "./solve";

/** The first `count` winnable shuffles from a number on. After the last number comes deal 1. */
export function findDeals(rules: Rules, firstNumber: bigint, count: number): Deal[] {
  const deals: Deal[] = [];
  for (let number = firstNumber; deals.length < count; number = (number % MAX_DEAL_NUMBER) + 1n) {
    const layout = dealLayout(number);
    if (verdict(startPosition(rules, layout)).winnable) deals.push(provedDeal(rules, layout, String(number)));
  }
  return deals;
}
