// What a player's past games add up to, for the pages that list and count them.
import type { OpenRound } from "../api/rounds";
import type { PlayerStats } from "../api/stats";
import { kindOf } from "../engine/game-kind";
import { HOLE_NUMBERS } from "../engine/round";
import { cardScore } from "./games/rounds";
import { latestFirst, type SavedGame } from "./games/saved-game";
import { localDate } from "./local-date";

export type Entry = { playedAt: number } & ({ game: SavedGame } | { round: OpenRound });

/** Games by this device's calendar, latest first. A round is one entry, on the day of its latest hole. */
export function entriesByDay(games: SavedGame[], rounds: OpenRound[]): Map<string, Entry[]> {
  const entries = new Map<string, Entry>(
    rounds.map((round) => [round.id, { round, playedAt: Date.parse(round.playedAt) }]),
  );
  for (const game of [...games].sort(latestFirst)) {
    const { rules, playedAt } = game;
    const kind = kindOf(game);
    if (kind.kind !== "hole") entries.set(game.id, { game, playedAt });
    else if (!entries.has(kind.round.id)) {
      const { id, course } = kind.round;
      const holes = games.filter(({ round }) => round?.id === id);
      const scores = HOLE_NUMBERS.map((hole) => holes.find(({ round }) => round!.hole === hole)).map((hole) =>
        hole ? cardScore(hole) : null,
      );
      entries.set(id, { round: { id, rules, course, scores, playedAt: new Date(playedAt).toISOString() }, playedAt });
    }
  }

  const days = new Map<string, Entry[]>();
  for (const entry of [...entries.values()].sort(latestFirst)) {
    const date = localDate(new Date(entry.playedAt));
    days.set(date, [...(days.get(date) ?? []), entry]);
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
  const { played, won, wonUnassisted, scores, firstTrend, strokesOverBest } = stats;
  const recent = firstTrend.slice(-FORM_GAMES);
  if (recent.length < FEWEST_TO_JUDGE) return [{ code: "play-more", count: recent.length, of: FEWEST_TO_JUDGE }];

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
