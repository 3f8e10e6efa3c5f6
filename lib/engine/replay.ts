import type { Card } from "./card";
import type { Layout } from "./layout";
import { type CardMove, columnOf, isColumnMove, type Move } from "./move";
import { cardsLeft, drawCard, playColumn, type Position, scoreOf, startPosition, statusOf } from "./position";
import { type Refusal, refusalOf } from "./refusal";
import type { Rules } from "./rules";

/** A position and the moves still standing that led to it. Undo goes to `previous`. */
export type Step =
  | { readonly position: Position; readonly move: null; readonly previous: null }
  | { readonly position: Position; readonly move: CardMove | "r"; readonly previous: Step };

interface Undone {
  readonly move: CardMove | "r";
  readonly next: Undone | null;
}

/** Everything that follows from a move log. */
export interface Replay {
  readonly log: string;
  readonly step: Step;
  /** Moves taken back, latest first. Redo writes the first of them again. */
  readonly undone: Undone | null;
  /** Help was shown, or a drawn card was put back. */
  readonly assisted: boolean;
  /** The score at the first win or loss, which taking moves back does not change. */
  readonly firstScore: number | null;
}

export class IllegalMoveError extends Error {
  override name = "IllegalMoveError";

  constructor(
    readonly index: number,
    readonly move: string,
    readonly refusal: Refusal,
  ) {
    super(`${refusal.code} at index ${index}`);
  }
}

export const startReplay = (rules: Rules, layout: Layout): Replay => replayFrom(startPosition(rules, layout));

function positionAfter(position: Position, move: CardMove | "r"): Position | null {
  if (move === "r") return startPosition(position.rules, position.layout);
  if (move === "d") return drawCard(position);
  return isColumnMove(move) ? playColumn(position, columnOf(move)) : null;
}

/** The replay one move on, or null if the move is illegal. */
export function applyMove(replay: Replay, move: Move): Replay | null {
  const { step, undone, assisted, firstScore } = replay;
  if (cardsLeft(step.position) === 0) return null;
  const log = replay.log + move;

  if (move === "h") return { log, step, undone, assisted: true, firstScore };
  if (move === "u") {
    if (step.move === null) return null;
    return {
      log,
      step: step.previous,
      undone: { move: step.move, next: undone },
      assisted: assisted || step.move === "d",
      firstScore,
    };
  }

  const position = positionAfter(step.position, move);
  if (position === null) return null;
  return {
    log,
    step: { position, move, previous: step },
    undone: undone?.move === move ? undone.next : null,
    assisted: assisted || position.drawn < step.position.drawn,
    firstScore: firstScore ?? (statusOf(position) === "playing" ? null : scoreOf(position)),
  };
}

/** Continues a replay, throwing `IllegalMoveError` at the first move that breaks a rule. */
export function applyMoves(from: Replay, moves: string): Replay {
  let replay = from;
  for (const move of moves as Iterable<Move>) {
    const next = applyMove(replay, move);
    if (next === null) throw new IllegalMoveError(replay.log.length, move, refusalOf(replay.step.position, move));
    replay = next;
  }
  return replay;
}

/** A replay that starts part-way through a game, with nothing to take back. */
export const replayFrom = (position: Position): Replay => ({
  log: "",
  step: { position, move: null, previous: null },
  undone: null,
  assisted: false,
  firstScore: null,
});

export const positionAfterMoves = (position: Position, moves: string): Position =>
  applyMoves(replayFrom(position), moves).step.position;

export const replayLog = (rules: Rules, layout: Layout, log: string): Replay =>
  applyMoves(startReplay(rules, layout), log);

/** The steps from the deal or the last restart up to `step`, oldest first. */
export function attemptSteps(step: Step): Step[] {
  const steps = [step];
  for (let at = step; at.move !== null && at.move !== "r"; at = at.previous) steps.push(at.previous);
  return steps.reverse();
}

/** The waste pile from bottom to top. */
export const wastePile = (step: Step): Card[] => attemptSteps(step).map(({ position }) => position.waste);

/** Column cards played since the last draw. */
export function runLength(step: Step): number {
  let length = 0;
  for (let at: Step | null = step; at !== null && isColumnMove(at.move); at = at.previous) length += 1;
  return length;
}
