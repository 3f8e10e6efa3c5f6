import { KING, RANK_COUNT } from "./card";

export const RULE_SETS = ["strict", "queens", "wrap"] as const;
export type Rules = (typeof RULE_SETS)[number];
export const DEFAULT_RULES: Rules = "strict";

export const isRules = (value: unknown): value is Rules => RULE_SETS.includes(value as Rules);

/** Whether a column card of `rank` may go on a waste card of `wasteRank`. */
export function fits(rules: Rules, wasteRank: number, rank: number): boolean {
  if (rules === "strict" && wasteRank === KING) return false;
  const gap = Math.abs(wasteRank - rank);
  return gap === 1 || (rules === "wrap" && gap === KING);
}

export function ranksThatFit(rules: Rules, wasteRank: number): number[] {
  const neighbours = [(wasteRank + KING) % RANK_COUNT, (wasteRank + 1) % RANK_COUNT];
  return neighbours.filter((rank) => fits(rules, wasteRank, rank));
}
