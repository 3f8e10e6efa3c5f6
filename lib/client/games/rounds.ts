import type { Deal, Level } from "../../engine/deal";
import { resultOf } from "../../engine/result";
import { dealAt, formatCourse, HOLE_NUMBERS, holeGameId, type RoundHole } from "../../engine/round";
import type { Rules } from "../../engine/rules";
import { freshDeal } from "../table/fresh-deal";
import { randomUuid } from "../uuid";
import type { Library } from "./library";
import { newGame, type SavedGame } from "./saved-game";

export const coursePath = (rules: Rules, course: string): string => `/round?rules=${rules}&course=${course}`;

export type RoundLevel = "rising" | Level | "shuffled";
const RISING: readonly Level[] = ["beginner", "beginner", "easy", "easy", "easy", "medium", "medium", "medium", "hard"];

/** Nine winnable deals. */
export async function newCourse(rules: Rules, level: RoundLevel, except: string[] = []): Promise<string> {
  const pick = (hole: number, taken: Deal[]): Promise<Deal> =>
    freshDeal({ rules, difficulty: level === "rising" ? RISING[hole - 1] : level }, [
      ...taken.map(({ layout }) => layout),
      ...except,
    ]);
  // Asked for together, two holes may get one deal. Only the second of them asks again.
  const deals = await Promise.all(HOLE_NUMBERS.map((hole) => pick(hole, [])));
  for (const [index, { layout }] of deals.entries()) {
    if (deals.findIndex((deal) => deal.layout === layout) < index) deals[index] = await pick(index + 1, deals);
  }
  return formatCourse(deals);
}

export function holeGame(rules: Rules, round: RoundHole): SavedGame {
  return { ...newGame({ rules, ...dealAt(round.course, round.hole) }), id: holeGameId(round.id, round.hole), round };
}

export const firstHole = (rules: Rules, course: string): SavedGame =>
  holeGame(rules, { id: holeGameId(randomUuid(), 0), hole: 1, course });

/** The nine games of a round. Those not yet begun are made afresh. */
export function roundGames(library: Library, rules: Rules, round: RoundHole): SavedGame[] {
  return HOLE_NUMBERS.map((hole) => library.get(holeGameId(round.id, hole)) ?? holeGame(rules, { ...round, hole }));
}

/** Kept, because the table shows a round's total at every move. A game that changes is a new object. */
const cardScores = new WeakMap<SavedGame, number | null>();

export function cardScore(game: SavedGame): number | null {
  if (!cardScores.has(game)) {
    const { isSettled, final } = resultOf(game);
    cardScores.set(game, isSettled ? final!.score : null);
  }
  return cardScores.get(game) ?? null;
}
