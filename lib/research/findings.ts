import type { Rules } from "../engine/rules";
import { type Estimate, meanOf, shareOf } from "./intervals";
import type { Tally } from "./tally";

export const MEASURES = [
  "winnable",
  "firstRouteStock",
  "bestRouteStock",
  "noFirstPlay",
  "longestRunWins",
  "caddieWins",
] as const;
export type Measure = (typeof MEASURES)[number];

/** Whether a measure is a share of all deals. The others are mean numbers of cards, over winnable deals. */
export const isShare = (measure: Measure): boolean => measure !== "firstRouteStock" && measure !== "bestRouteStock";

/** What the study found under one rule set. A measure is null when too few deals bear on it. */
export interface Findings extends Record<Measure, Estimate | null> {
  rules: Rules;
  /** Lowest score first. */
  bestScores: { score: number; count: number; share: Estimate }[];
}

export interface Study {
  /** The command that writes this study again. */
  command: string;
  firstDeal: string;
  lastDeal: string;
  deals: number;
  /** The caddie played only this many, from the first deal on. */
  caddieDeals: number;
  findings: Findings[];
}

export function findingsOf(rules: Rules, tally: Tally): Findings {
  const bestScores = Object.entries(tally.bestScores)
    .map(([score, count]) => ({ score: Number(score), count, share: shareOf(count, tally.deals) }))
    .sort((a, b) => a.score - b.score);
  const wins = bestScores.filter(({ score }) => score <= 0);
  return {
    rules,
    winnable: shareOf(
      wins.reduce((sum, { count }) => sum + count, 0),
      tally.deals,
    ),
    firstRouteStock: meanOf(tally.firstRouteStock),
    bestRouteStock: meanOf(Object.fromEntries(wins.map(({ score, count }) => [-score, count]))),
    noFirstPlay: shareOf(tally.noFirstPlay, tally.deals),
    longestRunWins: shareOf(tally.longestRunWins, tally.deals),
    caddieWins: tally.caddieDeals === 0 ? null : shareOf(tally.caddieWins, tally.caddieDeals),
    bestScores,
  };
}
