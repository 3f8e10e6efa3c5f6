// The one thing that a player is advised to work on.
import type { Handicap } from "../api/coach";
import type { PlayerStats } from "../api/stats";
import { FEWEST_TO_JUDGE, FORM_GAMES } from "./history";

/** Strokes a game. A cheaper habit is not worth a lesson. */
const WORTH_MENDING = 0.1;

export type Coaching =
  | ({ code: "habit" } & NonNullable<Handicap["habit"]>)
  /** With the count that shows it: `count` games out of `of`. */
  | { code: "play-more" | "move-up" | "unaided" | "finish" | "keep-going"; count: number; of: number };

/**
 * How to choose between cards is advised only from the choices that the player has made, as their costliest habit.
 * Scores cannot show it: someone who always takes the longest run loses heavily too.
 */
export function coachingFor(stats: PlayerStats, habit: Handicap["habit"], isOnHardest: boolean): Coaching {
  const { played, wonUnassisted, scores, firstTrend } = stats;
  const recent = firstTrend.slice(-FORM_GAMES);
  const wins = recent.filter((score) => score <= 0).length;
  const won = stats.won - stats.wonReplays;
  const unfinished = played - scores.reduce((sum, { count }) => sum + count, 0);
  const isAided = won > 1 && wonUnassisted * 2 < won;
  const isWinning = recent.length >= FEWEST_TO_JUDGE && wins > 2 * (recent.length - wins);

  if (isWinning && !isAided && !isOnHardest) return { code: "move-up", count: wins, of: recent.length };
  if (habit && habit.lost >= WORTH_MENDING) return { code: "habit", ...habit };
  if (recent.length < FEWEST_TO_JUDGE) return { code: "play-more", count: recent.length, of: FEWEST_TO_JUDGE };
  if (isAided) return { code: "unaided", count: won - wonUnassisted, of: won };
  if (unfinished > 1 && unfinished * 4 > played) return { code: "finish", count: unfinished, of: played };
  return { code: "keep-going", count: wins, of: recent.length };
}
