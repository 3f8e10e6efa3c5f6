// What a player's past games add up to, for the pages that list and count them.
import { HOLES } from "../engine/round";
import { cardScore } from "./games/rounds";
import { hasUnsentMoves, isFinished, isPlayed, latestFirst, type SavedGame } from "./games/saved-game";
import { localDate } from "./local-date";

/** A round is listed as one, by its latest hole. */
const entryOf = ({ id, round }: SavedGame): string => round?.id ?? id;

interface Listing {
  status?: "finished" | "unfinished";
  /** The games in this browser. */
  local: SavedGame[];
  /** A page of the server's list, which has each round once. Left out where the server cannot be asked. */
  page?: { games: SavedGame[]; isFirst: boolean };
}

/** What a page of My games lists, by this device's calendar, latest first. Whatever has unsent moves is on the first page alone. */
export function gamesByDay({ status, local, page }: Listing): Map<string, SavedGame[]> {
  // Holes are scored in order, so the last tells whether a round is over even when earlier ones are not to hand.
  const endedRounds = local.filter((game) => game.round?.hole === HOLES && cardScore(game) !== null).map(entryOf);
  const isOver = (game: SavedGame): boolean => (game.round ? endedRounds.includes(game.round.id) : isFinished(game));
  const own = local.filter(page ? hasUnsentMoves : isPlayed).sort(latestFirst);
  const ownEntries = own.map(entryOf);
  const listed = [
    ...own
      .filter((game, index) => page?.isFirst !== false && ownEntries.indexOf(entryOf(game)) === index)
      .filter((game) => !status || isOver(game) === (status === "finished")),
    ...(page?.games ?? []).filter((game) => !ownEntries.includes(entryOf(game))),
  ];

  const days = new Map<string, SavedGame[]>();
  for (const game of listed.sort(latestFirst)) {
    const date = localDate(new Date(game.playedAt));
    days.set(date, [...(days.get(date) ?? []), game]);
  }
  return days;
}

export const FORM_GAMES = 10;
/** Fewer games than this say more about the deals than the player. */
export const FEWEST_TO_JUDGE = 3;

const mean = (scores: number[]): number => scores.reduce((sum, score) => sum + score) / scores.length;

/** The average of the scores up to each one, over a span of form. */
export const runningForm = (scores: number[]): number[] =>
  scores.map((_, index) => mean(scores.slice(Math.max(0, index + 1 - FORM_GAMES), index + 1)));

/** How the latest span of form stands against the games before it: negative is better. Null until there are enough. */
export function changeOfForm(scores: number[]): { strokes: number; games: number } | null {
  const before = scores.slice(-2 * FORM_GAMES, -FORM_GAMES);
  if (before.length < FEWEST_TO_JUDGE) return null;
  return { strokes: mean(scores.slice(-FORM_GAMES)) - mean(before), games: before.length };
}
