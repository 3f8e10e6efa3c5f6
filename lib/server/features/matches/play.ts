// The rules of a match, as functions from one state to the next. Each gives back the same state if nothing changes.
import { ApiError } from "../../../api/errors";
import type { Match } from "../../../api/matches";
import { parseLayout } from "../../../engine/layout";
import { AWAY_AFTER_MS, type Bot, IDLE_LIMIT_MS, LAST_TAKE_BACK, leftAfter } from "../../../engine/match";
import { scoreOf, statusOf } from "../../../engine/position";
import { applyMoves, type Replay, replayLog } from "../../../engine/replay";
import type { Rules } from "../../../engine/rules";
import { verifyLog } from "../games/verify";

/** One seat's go at one hole. This is a stored format. */
export interface Play {
  moves: string;
  /** Null until it has ended. */
  score: number | null;
  conceded?: true;
  /** The times of its first and last moves. */
  begunAt?: number;
  movedAt?: number;
}

export interface Seat {
  seat: number;
  userId: string | null;
  bot: Bot | null;
  name: string | null;
  hasLeft: boolean;
  /** Their time ran out, in the lobby or on a hole, and they have not been heard from since. */
  isAway: boolean;
  plays: Play[];
  dueAt: number | null;
  /** The rematch whose host has removed them. */
  removedFrom: string | null;
}

/** All that the server knows of a match, the stock included. It reaches a player only through `views.ts`. */
export interface MatchState {
  id: string;
  invite: string;
  rules: Rules;
  holes: number;
  status: Match["status"];
  hole: number;
  layouts: string[];
  rematchId: string | null;
  /** How that match stands and who is in it, until it is over. */
  rematch: { status: "waiting" | "playing"; players: string[] } | null;
  revision: number;
  /** The highest seat number that has been given out. */
  lastSeat: number;
  seats: Seat[];
}

/** Time to read the scorecard, which is added to the first wait of each later hole. */
const BREAK_MS = 10_000;
const BOT_PAUSES_MS = { first: 4000, least: 900, spread: 1400, whenWaitedFor: 350 };

export const noSuchMatch = (): ApiError => new ApiError("not_found", "You are in no match with this id.");

export function seatOf({ seats }: MatchState, playerId: string): Seat {
  const seat = seats.find(({ userId }) => userId === playerId);
  if (!seat) throw noSuchMatch();
  return seat;
}

const isPerson = ({ userId, hasLeft }: Seat): boolean => userId !== null && !hasLeft;
const isHere = (seat: Seat): boolean => isPerson(seat) && !seat.isAway;

/** Whoever has been there longest, so that a host who leaves is replaced, and one who is away is until they return. */
export const hostOf = ({ seats }: MatchState): Seat | undefined => seats.find(isHere) ?? seats.find(isPerson);

/** How many holes everyone has ended. */
export const holesEnded = ({ status, hole }: MatchState): number => (status === "over" ? hole : hole - 1);

export const presentPlay = ({ hole }: MatchState, { plays }: Seat): Play =>
  plays[hole - 1] ?? { moves: "", score: null };

export const replayOf = (match: MatchState, seat: Seat): Replay =>
  replayLog(match.rules, parseLayout(match.layouts[match.hole - 1]), presentPlay(match, seat).moves);

export const isPlaying = (match: MatchState, seat: Seat): boolean =>
  match.status === "playing" && presentPlay(match, seat).score === null;

/** Those who are away have their usual time only while that keeps nobody waiting. */
const isAwaited = (match: MatchState, seat: Seat): boolean =>
  isPlaying(match, seat) && (!seat.isAway || !match.seats.some(isHere));

const withSeat = (match: MatchState, changed: Seat): MatchState => ({
  ...match,
  seats: match.seats.map((seat) => (seat.seat === changed.seat ? changed : seat)),
});

const withPlay = ({ hole }: MatchState, seat: Seat, play: Play, dueAt: number | null): Seat => ({
  ...seat,
  plays: [...seat.plays.slice(0, hole - 1), play],
  dueAt,
});

/** A conceded hole scores the cards left in its columns. */
function conceding(match: MatchState, seat: Seat): Seat {
  const play = presentPlay(match, seat);
  return withPlay(match, seat, { ...play, score: leftAfter(play.moves).cardsLeft, conceded: true }, null);
}

function beginHole(before: MatchState, hole: number, now: number): MatchState {
  const match = { ...before, status: "playing" as const, hole };
  const from = now + (hole > 1 ? BREAK_MS : 0);
  const seats = match.seats.map((seat) =>
    seat.hasLeft
      ? conceding(match, seat)
      : withPlay(match, seat, { moves: "", score: null }, from + (seat.bot ? BOT_PAUSES_MS.first : IDLE_LIMIT_MS)),
  );
  return settle({ ...match, seats }, now);
}

/** Everyone is waited for on the first hole, wherever they were when it was dealt. */
export const beginMatch = (lobby: MatchState, layouts: string[], now: number): MatchState =>
  beginHole({ ...lobby, layouts, seats: lobby.seats.map((seat) => ({ ...seat, isAway: false })) }, 1, now);

/** Goes on to the next hole, or ends the match, once nobody is waited for. Bots do not play on with no person there. */
function settle(before: MatchState, now: number): MatchState {
  if (before.seats.some(isPerson) && before.seats.some((seat) => isAwaited(before, seat))) return before;
  const match = {
    ...before,
    seats: before.seats.map((seat) => (isPlaying(before, seat) ? conceding(before, seat) : seat)),
  };
  return match.hole < match.holes ? beginHole(match, match.hole + 1, now) : { ...match, status: "over" };
}

function waitAfterMove(match: MatchState, { bot }: Seat): number {
  if (!bot) return IDLE_LIMIT_MS;
  const { least, spread, whenWaitedFor } = BOT_PAUSES_MS;
  const isWaitedFor = !match.seats.some((seat) => !seat.bot && isAwaited(match, seat));
  return isWaitedFor ? whenWaitedFor : least + Math.round(spread * Math.random());
}

const illegal = (log: string, index: number, reason: string): ApiError =>
  new ApiError("illegal_move", `Move "${log[index]}" at index ${index} is illegal. ${reason}`, { index });

/** Goes by the log alone, so that a refusal says nothing of any card. */
function refuseForbidden(log: string, firstNew: number): void {
  for (let index = 0, run = 0; index < log.length; index++) {
    const move = log[index];
    if (move === "h" || move === "r") throw illegal(log, index, "A match has no hints and no restarts.");
    if (move === "u" && run === 0) throw illegal(log, index, "Only a column play can be taken back: a draw is final.");
    if (move === "u" && index >= LAST_TAKE_BACK)
      throw illegal(log, index, `Nothing is taken back after a hole's first ${LAST_TAKE_BACK} moves.`);
    if (move === "d" && index >= firstNew && index < log.length - 1)
      throw illegal(log, index, "A new draw must be the last move sent.");
    run = move === "d" ? 0 : run + (move === "u" ? -1 : 1);
  }
}

function replayToEnd(match: MatchState, seat: Seat, log: string): Replay {
  const replay = verifyLog({ rules: match.rules, layout: parseLayout(match.layouts[match.hole - 1]) }, log);
  if (replay.firstScore === null) return replay;
  // The engine lets a loss be taken back, but a hole ends there.
  for (let at = replayOf(match, seat); at.log !== log; at = applyMoves(at, log[at.log.length])) {
    if (at.firstScore !== null) throw illegal(log, at.log.length, "The hole has ended.");
  }
  return replay;
}

/** Takes a seat's whole log for a hole. */
export function extendLog(match: MatchState, seat: Seat, hole: number, log: string, now: number): MatchState {
  const play: Play | undefined = seat.plays[hole - 1];
  if (!play) throw new ApiError("hole_not_open", `Hole ${hole} has not begun.`);
  if (play.moves.startsWith(log)) return match;
  if (!log.startsWith(play.moves))
    throw new ApiError("log_differs", "This log departs from the stored one. Read the match, and play on from there.");
  refuseForbidden(log, play.moves.length);
  if (play.conceded) throw new ApiError("hole_not_open", `Hole ${hole} was conceded.`);
  if (play.score !== null) throw illegal(log, play.moves.length, "The hole has ended.");

  const { position } = replayToEnd(match, seat, log).step;
  const score = statusOf(position) === "playing" ? null : scoreOf(position);
  const played = { moves: log, score, begunAt: play.begunAt ?? now, movedAt: now };
  const dueAt = score === null ? now + waitAfterMove(match, seat) : null;
  return settle(withSeat(match, { ...withPlay(match, seat, played, dueAt), isAway: false }), now);
}

export const isDue = ({ dueAt }: Seat, now: number): boolean => dueAt !== null && dueAt <= now;

/** A person whose time has run out is away, and concedes any hole that they were playing. */
export function timeOut(match: MatchState, now: number): MatchState {
  const isOverdue = (seat: Seat): boolean => !seat.bot && isDue(seat, now);
  if (!match.seats.some(isOverdue)) return match;
  const isLobby = match.status === "waiting";
  const seats = match.seats.map((seat) =>
    isOverdue(seat) ? { ...(isLobby ? seat : conceding(match, seat)), isAway: true, dueAt: null } : seat,
  );
  return isLobby ? { ...match, seats } : settle({ ...match, seats }, now);
}

/** One who was away is waited for again, with the whole limit for any hole that is still open to them. */
export function comeBack(match: MatchState, seat: Seat, now: number): MatchState {
  if (!seat.isAway || seat.hasLeft || match.status === "over") return match;
  if (match.status === "waiting") return withSeat(match, { ...seat, isAway: false, dueAt: now + AWAY_AFTER_MS });
  const dueAt = seat.dueAt && Math.max(seat.dueAt, now + IDLE_LIMIT_MS);
  return settle(withSeat(match, { ...seat, isAway: false, dueAt }), now);
}

export function leave(match: MatchState, seat: Seat, now: number): MatchState {
  if (match.status === "waiting") return { ...match, seats: match.seats.filter((other) => other !== seat) };
  if (match.status === "over" || seat.hasLeft) return match;
  return settle(withSeat(match, { ...(isPlaying(match, seat) ? conceding(match, seat) : seat), hasLeft: true }), now);
}
