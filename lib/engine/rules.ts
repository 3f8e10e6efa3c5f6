import { KING } from "./card";

export const RULE_SETS = ["strict", "queens", "wrap"] as const;
export type Rules = (typeof RULE_SETS)[number];
export const DEFAULT_RULES: Rules = "strict";

export const RULE_NAMES: Record<Rules, string> = { strict: "Strict", queens: "Queens on Kings", wrap: "Wrap" };

export const isRules = (value: unknown): value is Rules => RULE_SETS.includes(value as Rules);

/** Whether a column card of `rank` may go on a waste card of `wasteRank`. */
export function fits(rules: Rules, wasteRank: number, rank: number): boolean {
  if (rules === "strict" && wasteRank === KING) return false;
  const gap = Math.abs(wasteRank - rank);
  return gap === 1 || (rules === "wrap" && gap === KING);
}
