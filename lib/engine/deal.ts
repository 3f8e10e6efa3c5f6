import { cardOf, RANK_COUNT, rankOf } from "./card";
import { type Layout, layoutOf } from "./layout";
import { randomFrom } from "./random";
import { RULE_SETS, type Rules } from "./rules";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What a player chooses between. A beginner deal has a difficulty too, but is of no other level. */
export const LEVELS = ["beginner", ...DIFFICULTIES] as const;
export type Level = (typeof LEVELS)[number];

/** A layout under a rule set, with what the solver found out about it. */
export interface Deal {
  rules: Rules;
  layout: string;
  number: string | null;
  winnable: boolean;
  /** The lowest score that perfect play reaches. */
  best: number;
  /** Null when the deal cannot be won. */
  difficulty: Difficulty | null;
  beginner?: true;
}

/**
 * Suits play no part in Golf, so a beginner deal carries its mark in them: they follow from its ranks and rules.
 * The layout alone then says what it is, wherever it is stored or sent. This is a stored format.
 */
export function markedAsBeginner(rules: Rules, layout: Layout): Layout {
  const ranks = layout.map(rankOf);
  const random = randomFrom([RULE_SETS.indexOf(rules), ...ranks]);
  const suitsLeft = Array.from({ length: RANK_COUNT }, () => [0, 1, 2, 3]);
  return layoutOf(ranks.map((rank) => cardOf(rank, suitsLeft[rank].splice(random(suitsLeft[rank].length), 1)[0])));
}

/** A shuffle bears the mark once in 24¹³. */
export const isBeginnerDeal = (rules: Rules, layout: Layout): boolean =>
  markedAsBeginner(rules, layout).every((card, index) => card === layout[index]);
