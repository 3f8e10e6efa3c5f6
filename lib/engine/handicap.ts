// A player's standard, from the strokes that their choices lost.
import { type Theme, THEMES } from "./reason";

/** What one game says about its player, in strokes. */
export interface Assessment {
  lost: number;
  /** What taking any card that fits would have lost, on average, at the same decisions. */
  stake: number;
  /** The part of `lost` that each reason explains. */
  habits: Partial<Record<Theme, number>>;
}

export const HANDICAP_GAMES = 20;
export const TREND_GAMES = 40;
/** The stake of an ordinary deal, under every rule set. A beginner deal's is a half to three quarters of it. */
export const USUAL_STAKE = 6;

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** Strokes lost a game, as if each had held the usual stake. */
export function handicapOf(games: readonly Assessment[]): number {
  // One usual game is added, so that a first game with little at stake is not blown up.
  const stake = (total(games.map(({ stake }) => stake)) + USUAL_STAKE) / (games.length + 1);
  return (total(games.map(({ lost }) => lost)) / games.length) * (USUAL_STAKE / stake);
}

/** The handicap after each of the latest games. Both lists are oldest first. */
export const handicapTrend = (games: readonly Assessment[]): number[] =>
  games.map((_, index) => handicapOf(games.slice(0, index + 1).slice(-HANDICAP_GAMES))).slice(-TREND_GAMES);

/** The reason that cost most, its strokes a game, and how many games show it. */
export function costliestHabit(games: readonly Assessment[]): { theme: Theme; lost: number; games: number } | null {
  const habits = THEMES.map((theme) => {
    const costs = games.flatMap(({ habits }) => habits[theme] ?? []);
    return { theme, lost: total(costs) / games.length, games: costs.length };
  });
  return habits.filter(({ games }) => games > 0).sort((a, b) => b.lost - a.lost)[0] ?? null;
}
