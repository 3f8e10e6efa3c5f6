// How a game on a daily stands, and what can be shared of it.
import type { DailyRecord, Leaderboard } from "../api/daily";
import { STOCK_SIZE } from "../engine/layout";
import { type Medal, medalEarned, medalFor } from "../engine/medal";
import { resultOf } from "../engine/result";
import type { Rules } from "../engine/rules";
import { hasUnsentMoves, type SavedGame } from "./games/saved-game";
import { localDate } from "./local-date";

export const datedPath = (rules: Rules, date: string): string => `/daily?rules=${rules}&date=${date}`;

/** Today's has no date in it, so that a tab reopened tomorrow shows tomorrow's. */
export const dailyPath = (rules: Rules, date: string): string =>
  date === localDate() ? `/daily?rules=${rules}` : datedPath(rules, date);

export interface Ranked {
  code: "ranked";
  rank: number;
  players: number;
  score: number;
  isTied: boolean;
  /** The share of the other players who scored worse. Null when there are none. */
  beaten: number | null;
  medal: Medal | null;
}

export type Ranking =
  | Ranked
  | { code: "begun-elsewhere"; gameId: string; result: Ranked | null }
  | { code: "open" | "unsent" | "unknown" | "assisted" | "diverged" | "previewed" | "late" | "voided" };

function ranked({ players, scores, best }: Leaderboard, { rank, score }: { rank: number; score: number }): Ranked {
  const level = scores.find((bar) => bar.score === score)?.count ?? 1;
  const beaten = players > 1 ? (players - (rank - 1) - level) / (players - 1) : null;
  return { code: "ranked", rank, players, score, isTied: level > 1, beaten, medal: medalFor(score, best) };
}

/** The server's verdict where it has one, and else what this device can already tell. */
export function rankingOf(game: SavedGame, board: Leaderboard | undefined, isInTime: boolean): Ranking {
  const attempt = board?.attempt;
  const result = board?.you ? ranked(board, board.you) : null;
  if (attempt && attempt.gameId !== game.id)
    return result || isInTime ? { code: "begun-elsewhere", gameId: attempt.gameId, result } : { code: "late" };
  if (result) return result;
  if (attempt?.state === "voided" || attempt?.state === "late") return { code: attempt.state };
  const { first, isUnaided } = resultOf(game);
  // The server has had the ending, and has yet to be heard on it.
  if (first?.isUnaided && !hasUnsentMoves(game) && attempt?.state !== "assisted") return { code: "unknown" };
  if (!isInTime && attempt?.state !== "assisted") return { code: "late" };
  if (board?.previewed) return { code: "previewed" };
  if (!isUnaided || attempt?.state === "assisted") return { code: game.lines.length > 1 ? "diverged" : "assisted" };
  return { code: first ? "unsent" : "open" };
}

/**
 * What a game can do for a past date that has no medal of its own. "held" is for a date that another game has caught up.
 * Null if the date needs none, or that is not known.
 */
export type CatchUp = { code: "earned" | "held"; medal: Medal } | { code: "open" | "not-yet" } | null;

export function catchUpOf(
  game: SavedGame,
  { record, board, today, isInTime }: { record?: DailyRecord; board?: Leaderboard; today: string; isInTime: boolean },
): CatchUp {
  const day = record?.days.find(({ date }) => date === game.daily);
  const isVoided = board?.attempt?.gameId === game.id && board.attempt.state === "voided";
  if (!record || day?.medal || game.daily! >= today || isVoided) return null;
  if (isInTime) return { code: "not-yet" };
  const best = game.facts?.best ?? board?.best;
  const medal = best === undefined ? null : medalEarned(game, { best });
  // A game that ended on the day, with help, has caught nothing up.
  if (medal && (day?.lateMedal || hasUnsentMoves(game))) return { code: "earned", medal };
  return day?.lateMedal ? { code: "held", medal: day.lateMedal } : { code: "open" };
}

/** Whether another game on the date could still win or better its catch-up medal. */
export const canImprove = (catchUp: CatchUp): boolean =>
  !!catchUp && ("medal" in catchUp ? catchUp.medal !== "gold" : catchUp.code === "open");

export interface DailyResult {
  score: number;
  isAssisted: boolean;
  /** The cards cleared on the first waste card and after each draw, with null for each draw that was not needed. */
  shape: (number | null)[];
}

/** The result that counts: the first ending if that was unaided, and else the one that the game stands at. */
export function dailyResultOf(game: SavedGame): DailyResult {
  const { first, final, isUnaided, outcome } = resultOf(game);
  const ending = isUnaided ? first : final;
  const runs = (ending?.moves ?? "").split("d");
  return {
    score: (ending ?? outcome).score,
    isAssisted: !isUnaided,
    shape: Array.from({ length: STOCK_SIZE + 1 }, (_, draw) => runs[draw]?.length ?? null),
  };
}
