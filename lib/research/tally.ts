import { dealLayout } from "../engine/deal-number";
import { STOCK_SIZE } from "../engine/layout";
import { playableColumns, startPosition } from "../engine/position";
import type { Rules } from "../engine/rules";
import { play } from "../solver/caddie";
import { playLongestRun } from "../solver/longest-run";
import { solve, verdict } from "../solver/solve";
import type { Histogram } from "./intervals";

/** Consecutive numbered deals under one rule set. The caddie, which is slow, plays only the first `caddieDeals`. */
export interface Batch {
  rules: Rules;
  first: bigint;
  deals: number;
  caddieDeals: number;
}

/** Plain counts, so that batches add up to the same study in any order. */
export interface Tally {
  deals: number;
  noFirstPlay: number;
  longestRunWins: number;
  caddieDeals: number;
  caddieWins: number;
  bestScores: Histogram;
  /** Of winnable deals alone. */
  firstRouteStock: Histogram;
}

export function emptyTally(): Tally {
  return {
    deals: 0,
    noFirstPlay: 0,
    longestRunWins: 0,
    caddieDeals: 0,
    caddieWins: 0,
    bestScores: {},
    firstRouteStock: {},
  };
}

function count(histogram: Histogram, result: number, deals = 1): void {
  histogram[result] = (histogram[result] ?? 0) + deals;
}

export function tallyBatch({ rules, first, deals, caddieDeals }: Batch): Tally {
  const tally = { ...emptyTally(), deals, caddieDeals };
  for (let index = 0; index < deals; index++) {
    const start = startPosition(rules, dealLayout(first + BigInt(index)));
    const { winnable, best } = solve(start);
    count(tally.bestScores, best);
    if (playableColumns(start).length === 0) tally.noFirstPlay += 1;
    // No player wins a deal that cannot be won.
    if (!winnable) continue;
    const draws = verdict(start).route?.match(/d/g) ?? [];
    count(tally.firstRouteStock, STOCK_SIZE - draws.length);
    if (playLongestRun(start).score <= 0) tally.longestRunWins += 1;
    if (index < caddieDeals && play(start).score <= 0) tally.caddieWins += 1;
  }
  return tally;
}

export function addTally(total: Tally, part: Tally): void {
  for (const key of ["deals", "noFirstPlay", "longestRunWins", "caddieDeals", "caddieWins"] as const)
    total[key] += part[key];
  for (const key of ["bestScores", "firstRouteStock"] as const) {
    for (const [result, deals] of Object.entries(part[key])) count(total[key], Number(result), deals);
  }
}
