// Glicko-2, with each attempt a game between the player and the puzzle, and a rating period of its own.
import glicko2 from "glicko2-lite";
import type { PlayerRating } from "../../../api/coach";
import type { Puzzle } from "../../../solver/strokes/puzzles";
import type { Transaction } from "../../plumbing/database/database";

export interface Rating {
  rating: number;
  deviation: number;
  volatility: number;
}

interface Result extends Pick<Rating, "rating" | "deviation"> {
  won: boolean;
}

export const UNRATED: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };
const SETTLED_DEVIATION = 110;

/** `results` are of one rating period, and each holds the opponent's rating. */
export function rate({ rating, deviation, volatility }: Rating, ...results: Result[]): Rating {
  const games = results.map((result): [number, number, number] => [
    result.rating,
    result.deviation,
    Number(result.won),
  ]);
  const rated = glicko2(rating, deviation, volatility, games);
  return { rating: rated.rating, deviation: Math.min(rated.rd, UNRATED.deviation), volatility: rated.vol };
}

/** A guess, which players' results soon replace: more to look through, a closer call and holding back are all harder. */
export function firstRating({ isLongest, solution, stops, margin }: Puzzle): Rating {
  const search = 40 * Math.min(solution.length, 8) + 30 * Math.min(stops, 15);
  const rating = 1200 + search + (isLongest ? 0 : 300) - 120 * Math.min(margin, 3);
  return { ...UNRATED, rating, deviation: 200 };
}

export const ratingOf = async (db: Transaction, userId: string): Promise<Rating> =>
  (await db.puzzleRating.findUnique({ where: { userId }, omit: { userId: true } })) ?? UNRATED;

export const storeRating = (tx: Transaction, userId: string, rating: Rating): Promise<unknown> =>
  tx.puzzleRating.upsert({ where: { userId }, create: { userId, ...rating }, update: rating });

export const toPlayerRating = ({ rating, deviation }: Rating): PlayerRating => ({
  rating: Math.round(rating),
  provisional: deviation > SETTLED_DEVIATION,
});
