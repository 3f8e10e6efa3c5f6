// What a player's past games add up to, for the pages that list and count them.
import type { PlayerStats } from "../api/stats";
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
const FEWEST_TO_JUDGE = 3;
const NEAR_MISS = 3;
/** Strokes. A smaller gap to the best is mostly the luck of the stock. */
const WORTH_CLOSING = 2;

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

/** Something to work on, with the count that shows it: `count` games out of `of`. */
export interface Focus {
  code: "play-more" | "finish" | "unaided" | "move-up" | "close-out" | "plan-runs" | "spare-stock";
  count: number;
  of: number;
}

/** What the figures say is most worth working on, first things first. There is always something. */
export function whatToWorkOn(stats: PlayerStats, isHardest: boolean): Focus[] {
  const { played, wonUnassisted, scores, firstTrend, strokesOverBest } = stats;
  const recent = firstTrend.slice(-FORM_GAMES);
  if (recent.length < FEWEST_TO_JUDGE) return [{ code: "play-more", count: recent.length, of: FEWEST_TO_JUDGE }];

  const won = stats.won - stats.wonReplays;
  const finished = scores.reduce((sum, { count }) => sum + count, 0);
  const losses = recent.filter((score) => score > 0);
  const [wins, near] = [recent.length - losses.length, losses.filter((score) => score <= NEAR_MISS).length];
  const isWinning = wins > 2 * losses.length;
  const isAided = won > 1 && wonUnassisted * 2 < won;
  const candidates: (Focus | false)[] = [
    isWinning && !isAided && !isHardest && { code: "move-up", count: wins, of: recent.length },
    !isWinning && near * 2 >= losses.length && { code: "close-out", count: near, of: losses.length },
    !isWinning && near * 2 < losses.length && { code: "plan-runs", count: losses.length - near, of: losses.length },
    isAided && { code: "unaided", count: won - wonUnassisted, of: won },
    (played - finished) * 4 > played &&
      played - finished > 1 && { code: "finish", count: played - finished, of: played },
    isWinning &&
      (isHardest || strokesOverBest! >= WORTH_CLOSING) && { code: "spare-stock", count: wins, of: recent.length },
  ];
  return candidates.filter((focus) => focus !== false).slice(0, 2);
}
