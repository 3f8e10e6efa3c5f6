// The caddie that plays for the lowest score. Like the one that plays to win, it is given only a view.
import type { CardMove } from "../../engine/move";
import { playableColumns, type Position, scoreOf, statusOf } from "../../engine/position";
import { positionAfterMoves } from "../../engine/replay";
import type { PlayedGame } from "../longest-run";
import { type View, viewOf } from "../view";
import { type Option, weigh } from "./options";

export interface ScoreAdvice extends Option {
  move: CardMove;
  /** Whether the score is worked out exactly, as it is late in a game, rather than estimated. */
  exact: boolean;
}

/** The best run in a game that is not over, and its first move. An empty run means a draw. */
export function adviseForScore(view: View): ScoreAdvice {
  const { options, exact } = weigh(view);
  return { ...options[0], move: (options[0].run[0] ?? "d") as CardMove, exact };
}

/** Plays to the end, taking one look at each decision. */
export function playForScore(from: Position): PlayedGame {
  let position = from;
  let moves = "";
  while (statusOf(position) === "playing") {
    const run = playableColumns(position).length > 0 ? adviseForScore(viewOf(position)).run : "";
    const turn = statusOf(positionAfterMoves(position, run)) === "playing" ? `${run}d` : run;
    position = positionAfterMoves(position, turn);
    moves += turn;
  }
  return { moves, score: scoreOf(position) };
}
