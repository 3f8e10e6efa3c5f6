import { ACE, KING } from "@/lib/engine/card";
import { aRank, ranksThatFit } from "@/lib/engine/refusal";
import type { Rules } from "@/lib/engine/rules";

/** What may go on a rank, in words. Taken from the engine, so the help cannot disagree with the game. */
export const whatFits = (rules: Rules, wasteRank: number): string =>
  ranksThatFit(rules, wasteRank).map(aRank).join(" or ") || "nothing";

export const ruleSummary = (rules: Rules): string =>
  `A King takes ${whatFits(rules, KING)}. An Ace takes ${whatFits(rules, ACE)}.`;
