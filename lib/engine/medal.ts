import { PAR } from "./position";

/** From the least to the greatest. */
export const MEDALS = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof MEDALS)[number];

/** Gold is for a daily's best possible score, silver for a win, and bronze for par or better. */
export function medalFor(score: number, best: number): Medal | null {
  if (score <= best) return "gold";
  if (score <= 0) return "silver";
  return score <= PAR ? "bronze" : null;
}
