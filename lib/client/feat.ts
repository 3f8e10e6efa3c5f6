// What a result added to all that its player had done before.
import type { Bests } from "../api/bests";
import { wasHelped } from "../engine/medal";
import { resultOf } from "../engine/result";
import { holeOf } from "../engine/tour/holes";
import { isStarted, type SavedGame } from "./games/saved-game";
import { localDate } from "./local-date";

/** A record among fewer games, or a shorter run, is no news. */
const LEAST = { games: 3, run: 5 };

export const NO_BESTS: Bests = {
  ...{ ended: 0, bestScore: null, longestRun: 0 },
  ...{ hasWon: false, hasGold: false, latestWins: [] },
};

export type Feat =
  { code: "first-gold" | "first-win" | "best-score" | "longest-run" } | { code: "wins-today"; wins: number };

/** The ending on show. */
export interface Ended {
  game: SavedGame;
  score: number;
  longestRun: number;
  isGold: boolean;
}

/** A result that is opened again after other games has no news: they would be counted as coming before it. */
export const isLatest = (game: SavedGame, library: SavedGame[]): boolean => library.find(isStarted)?.id === game.id;

/**
 * The greatest thing that is true of an ending, if any. `saved` is the server's word on the player's other games, and
 * `library`, which comes latest first, may have some that it has not been sent.
 */
export function featOf({ game, score, longestRun, isGold }: Ended, saved: Bests, library: SavedGame[]): Feat | null {
  if (!isLatest(game, library)) return null;
  const others = library.filter(({ id }) => id !== game.id).map((other) => ({ ...other, ...resultOf(other) }));
  const wins = others.filter(({ final }) => final?.status === "won");
  const hadGold = wins.some(
    (win) => !wasHelped(win) && win.final!.score === (win.daily ? win.facts : holeOf(win))?.best,
  );
  if (isGold && !saved.hasGold && !hadGold) return { code: "first-gold" };
  if (score <= 0 && !saved.hasWon && wins.length === 0) return { code: "first-win" };

  const alike = others.filter(({ rules }) => rules === game.rules);
  const scores = alike.flatMap(({ final }) => final?.score ?? []);
  if (Math.max(saved.ended, scores.length) >= LEAST.games) {
    if (score <= 0 && score < Math.min(saved.bestScore ?? Infinity, ...scores)) return { code: "best-score" };
    const runs = [saved.longestRun ?? Infinity, LEAST.run - 1, ...alike.map((other) => other.longestRun)];
    if (longestRun > Math.max(...runs) && longestRun === resultOf(game).longestRun) return { code: "longest-run" };
  }

  const isToday = ({ playedAt }: { playedAt: number | string }): boolean =>
    localDate(new Date(playedAt)) === localDate();
  const today = new Set([...saved.latestWins, ...wins].filter(isToday).map(({ id }) => id)).add(game.id);
  return score <= 0 && isToday(game) && today.size > 1 ? { code: "wins-today", wins: today.size } : null;
}
