// How a club's week of dailies is scored.
import type { Scores } from "./round";

export const DAYS_COUNTED = 5;
/** What a day without a score costs. No day costs more, so finishing a bad one never does harm. */
export const MISSED_DAY = 20;

export interface WeekScore {
  total: number;
  /** Which of the days' scores went into the total. */
  counted: number[];
}

/** The total of the best days, when `daysSoFar` of the week's are known. */
export function scoreWeek(days: Scores, daysSoFar: number): WeekScore {
  const wanted = Math.min(DAYS_COUNTED, daysSoFar);
  const best = days
    .flatMap((score, day) => (score === null ? [] : { day, cost: Math.min(score, MISSED_DAY) }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, wanted);
  return {
    total: best.reduce((sum, { cost }) => sum + cost, (wanted - best.length) * MISSED_DAY),
    counted: best.map(({ day }) => day).sort(),
  };
}

/** Lowest total first, and ties share a rank. Someone with no score at all has no rank, and comes last. */
export function rankWeek<Row extends WeekScore>(rows: Row[]): (Row & { rank: number | null })[] {
  const scored = rows.filter(({ counted }) => counted.length > 0).sort((a, b) => a.total - b.total);
  return [
    ...scored.map((row) => ({ ...row, rank: scored.findIndex(({ total }) => total === row.total) + 1 })),
    ...rows.filter(({ counted }) => counted.length === 0).map((row) => ({ ...row, rank: null })),
  ];
}
