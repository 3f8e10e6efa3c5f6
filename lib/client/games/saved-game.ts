import type { BandName } from "../../api/band";
import type { Game, GameSaveBody } from "../../api/games";
import { type Deal, isBeginnerDeal, type Level } from "../../engine/deal";
import { parseLayout } from "../../engine/layout";
import { covers, mergeLines } from "../../engine/lines";
import type { MatchHole } from "../../engine/match";
import { type Replay, replayLog } from "../../engine/replay";
import { resultOf } from "../../engine/result";
import { earlierConcession, HOLE_NUMBERS, holeGameId, parseCourse, type RoundHole } from "../../engine/round";
import { isRules, type Rules } from "../../engine/rules";
import { randomUuid } from "../uuid";

export interface DealFacts {
  best: number;
  /** The deal's difficulty. The first two releases stored another measure's under another name, and lack this. */
  grade?: Deal["difficulty"];
}

/** A game as this browser holds it. This is a stored format: add fields, and keep these. */
export interface SavedGame {
  id: string;
  rules: Rules;
  layout: string;
  number: string | null;
  daily: string | null;
  /** A daily's kind of day, on the device that was dealt it. */
  band?: BandName | null;
  round: RoundHole | null;
  match?: MatchHole | null;
  /** The log at which this hole of a round or a match was given up. */
  conceded: string | null;
  /** The game of another player's that this began as a copy of. */
  copyOf?: string;
  /** Set on this device when its cards came from a link or another game, and were not dealt for the player. */
  linked?: true;
  /** Null until the solver has looked at the deal. */
  facts: DealFacts | null;
  /** Every line known, with the one being played last. */
  lines: string[];
  /** How many lines there were when the player last chose between them. */
  linesSeen: number;
  elapsedMs: number;
  /** When it was last played or chosen, on this device's clock; or else `LOOKED_AT` or `DEALT_UNASKED`. */
  playedAt: number;
  /** What the server is known to hold. */
  sentLines: string[];
  sentElapsedMs: number;
  sentConceded: string | null;
}

type DealOf = Pick<SavedGame, "rules" | "layout"> & Partial<Pick<SavedGame, "number" | "daily" | "facts">>;

/** The `playedAt` of a deal that has only been shown. It is not stored, since its address deals it again. */
export const LOOKED_AT = 0;
/** The `playedAt` of a deal that nobody chose. It is stored, but comes behind every game played on any device. */
export const DEALT_UNASKED = 1;

export const NOTHING_SENT = { sentLines: [], sentElapsedMs: 0, sentConceded: null };

export function newGame({ rules, layout, number = null, daily = null, facts = null }: DealOf): SavedGame {
  const unplayed = { lines: [""], linesSeen: 1, elapsedMs: 0, playedAt: LOOKED_AT, conceded: null };
  return { id: randomUuid(), rules, layout, number, daily, round: null, facts, ...unplayed, ...NOTHING_SENT };
}

export const gameOn = ({ best, difficulty, ...deal }: Deal): SavedGame =>
  newGame({ ...deal, facts: { best, grade: difficulty } });

/** Null for a deal that cannot be won, and undefined until the solver has looked at it. */
export const levelOf = ({ rules, layout, facts }: DealOf): Level | null | undefined =>
  isBeginnerDeal(rules, parseLayout(layout)) ? "beginner" : facts?.grade;

export const currentLine = ({ lines }: SavedGame): string => lines[lines.length - 1];
export const latestFirst = (a: { playedAt: number }, b: { playedAt: number }): number => b.playedAt - a.playedAt;
export const isStarted = (game: SavedGame): boolean => currentLine(game) !== "";
export const isPlayed = (game: SavedGame): boolean => isStarted(game) || game.conceded !== null;

export const replayOf = (game: Pick<SavedGame, "rules" | "layout">, line: string): Replay =>
  replayLog(game.rules, parseLayout(game.layout), line);

export const isFinished = (game: SavedGame): boolean => resultOf(game).isOver;

/** Whether one of `games` showed the player these cards earlier, under any rules. Such a game is no first try. */
export const wasSeenBefore = (game: SavedGame, games: readonly SavedGame[]): boolean =>
  games.some((other) => other.layout === game.layout && other.playedAt < game.playedAt && isPlayed(other));

/** Compares with what was acknowledged. A "dirty" flag would miss moves made while a save was on its way. */
export const hasUnsentMoves = (game: SavedGame): boolean =>
  game.conceded !== game.sentConceded || (isStarted(game) && !game.lines.every((line) => covers(game.sentLines, line)));

export const isUnsent = (game: SavedGame): boolean => hasUnsentMoves(game) || game.elapsedMs > game.sentElapsedMs;

const knowsMoreOfServer = (a: SavedGame, b: SavedGame): boolean =>
  (a.sentConceded !== null && b.sentConceded === null) || !a.sentLines.every((line) => covers(b.sentLines, line));

/** The server's time can fall, when a game ends on one device while its clock runs on another. */
function timeOnServer(a: SavedGame, b: SavedGame): number {
  if (knowsMoreOfServer(a, b)) return a.sentElapsedMs;
  return knowsMoreOfServer(b, a) ? b.sentElapsedMs : Math.max(a.sentElapsedMs, b.sentElapsedMs);
}

/** Everything in either copy. The player stays on `mine`'s line, moving forward if `theirs` has extended it. */
export function mergeGames(mine: SavedGame, theirs: SavedGame): SavedGame {
  const lines = mergeLines(mine.lines, theirs.lines);
  const isAhead = (line: string): boolean => line.startsWith(currentLine(mine)) && lines.includes(line);
  const current = theirs.lines.findLast(isAhead) ?? currentLine(mine);
  const merged = {
    ...theirs,
    ...mine,
    number: mine.number ?? theirs.number,
    facts: mine.facts ?? theirs.facts,
    lines: [...lines.filter((line) => line !== current), current],
    conceded: earlierConcession(mine.conceded, theirs.conceded),
    sentConceded: earlierConcession(mine.sentConceded, theirs.sentConceded),
    linesSeen: Math.max(mine.linesSeen, theirs.linesSeen),
    elapsedMs: Math.max(mine.elapsedMs, theirs.elapsedMs),
    playedAt: Math.max(mine.playedAt, theirs.playedAt),
    sentLines: mergeLines(mine.sentLines, theirs.sentLines),
    sentElapsedMs: timeOnServer(mine, theirs),
  };
  // Once the server has a finished game, its time is the game's for good.
  const isOverrun = merged.elapsedMs > merged.sentElapsedMs && !hasUnsentMoves(merged) && isFinished(merged);
  return isOverrun ? { ...merged, elapsedMs: merged.sentElapsedMs } : merged;
}

export function fromServer(game: Game, playedAt: number): SavedGame {
  const { id, round, match, lines, conceded, elapsedMs } = game;
  const sent = { sentLines: lines, sentElapsedMs: elapsedMs, sentConceded: conceded };
  return { ...newGame(game), id, round, ...(match && { match }), lines, conceded, elapsedMs, playedAt, ...sent };
}

export function toServer(game: SavedGame): GameSaveBody {
  const { rules, layout, number, daily, round, match, lines, conceded, copyOf, elapsedMs } = game;
  const playedAgoMs = Math.max(0, Date.now() - game.playedAt);
  return { rules, layout, number, daily, round, match, lines, conceded, copyOf, elapsedMs, playedAgoMs };
}

const isStrings = (value: unknown): boolean => Array.isArray(value) && value.every((item) => typeof item === "string");
const isStringOrNull = (value: unknown): boolean => value === null || typeof value === "string";

/** A stored value as a game, or null if it is damaged. Lines that a `sound` game holds need not be replayed. */
export function parseSavedGame(value: unknown, sound?: SavedGame): SavedGame | null {
  const game = value as SavedGame;
  try {
    const wellFormed =
      typeof game.id === "string" &&
      isRules(game.rules) &&
      [game.number, game.sentConceded].every(isStringOrNull) &&
      (game.daily === null || /^\d{4}-\d\d-\d\d$/.test(game.daily)) &&
      (game.round === null ||
        (game.id === holeGameId(game.round.id, game.round.hole) &&
          HOLE_NUMBERS.includes(game.round.hole) &&
          parseCourse(game.round.course) !== null)) &&
      (game.conceded === null || covers(game.lines, game.conceded)) &&
      (game.facts === null || Number.isInteger(game.facts.best)) &&
      [game.lines, game.sentLines].every(isStrings) &&
      [game.linesSeen, game.elapsedMs, game.playedAt, game.sentElapsedMs].every(Number.isSafeInteger);
    if (!wellFormed || game.lines.length === 0) return null;
    const legalLines = sound?.rules === game.rules && sound.layout === game.layout ? sound.lines : [];
    for (const line of game.lines) if (!covers(legalLines, line)) replayOf(game, line);
    return game;
  } catch {
    return null;
  }
}
