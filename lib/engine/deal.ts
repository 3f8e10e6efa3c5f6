import type { Rules } from "./rules";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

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
}
