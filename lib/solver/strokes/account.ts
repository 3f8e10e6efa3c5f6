// Splits a game's score into the deal, the player's choices and luck. It holds no search, so pages can load it.
import { type Position, scoreOf, statusOf } from "../../engine/position";
import type { Step } from "../../engine/replay";
import { viewOf } from "../view";
import type { Weighing } from "./options";
import { judgeRun, scoreAfter, type Judgement } from "./judgement";

/** One run, from the deal or a draw up to the next draw. */
export interface Turn {
  /** Where it starts among the moves that stood. */
  index: number;
  position: Position;
  played: string;
}

export type Decision = Judgement & {
  index: number;
  played: string;
  /** Whether `lost` is exact, rather than estimated. */
  exact: boolean;
  /** Strokes that the draw after the run added. Below zero it was a good card. */
  luck: number;
};

/** `score = expected + lost + luck`. */
export interface StrokesReview {
  score: number;
  expected: number;
  lost: number;
  luck: number;
  /** The part of `lost` that came of stopping before the end, as on a conceded hole. */
  givenUp: number;
  decisions: Decision[];
}

/** `steps` are those that stood, from the deal on. A last draw that leaves nothing to play starts no turn. */
export function turnsOf(steps: readonly Step[]): Turn[] {
  const moves = steps.slice(1).map(({ move }) => move);
  let index = 0;
  return moves
    .join("")
    .split("d")
    .map((played) => {
      const turn = { index, position: steps[index].position, played };
      index += played.length + 1;
      return turn;
    })
    .filter(({ position }) => statusOf(position) === "playing");
}

/** `weighings` has one for each turn. */
export function accountFor(steps: readonly Step[], weighings: readonly Weighing[]): StrokesReview {
  const end = steps[steps.length - 1].position;
  const score = scoreOf(end);
  const bestAt = (turn: number): number => weighings[turn]?.options[0].score ?? score;
  // A turn that was never finished is no decision.
  const turns = turnsOf(steps).slice(0, statusOf(end) === "playing" ? -1 : undefined);
  const decisions = turns.map(({ index, position, played }, turn) => {
    const { options, exact } = weighings[turn];
    const luck = bestAt(turn + 1) - scoreAfter(options, played);
    return { index, played, ...judgeRun(viewOf(position), options, played), exact, luck };
  });
  const givenUp = Math.max(0, score - bestAt(turns.length));
  const lost = decisions.reduce((sum, decision) => sum + decision.lost, givenUp);
  return { score, expected: bestAt(0), lost, luck: score - bestAt(0) - lost, givenUp, decisions };
}
