import type { CardMove } from "../../engine/move";
import { playableColumns, type Position, scoreOf, statusOf } from "../../engine/position";
import { positionAfterMoves } from "../../engine/replay";
import type { PlayedGame } from "../longest-run";
import { stopsByMove } from "../stops";
import { type View, viewOf } from "../view";
import { isExact, standingChances } from "./outlook";

export { type View, viewOf };

export interface MoveChance {
  move: CardMove;
  /** The chance of winning after this move, for a player who goes on as the caddie would. */
  chance: number;
  /** The column moves that the caddie would make before its next draw, starting with this one. Empty for a draw. */
  run: string;
}

export interface Advice extends MoveChance {
  /** Whether the chance is worked out exactly, as it is late in a game, rather than estimated. */
  exact: boolean;
}

/** Chances whose ratio is this close to one differ only by rounding. */
const ROUNDING = 1e-5;

/** The best chance; among equals, as in a game past saving, the longest run, which gives the lowest score. */
function bestOf<Option extends { chance: number; run: string }>(options: Option[]): Option {
  const grade = ({ chance }: Option): number => Math.round(Math.log(chance || Number.MIN_VALUE) / ROUNDING);
  return options.reduce((best, option) =>
    (grade(option) - grade(best) || option.run.length - best.run.length) > 0 ? option : best,
  );
}

/** The estimated chance of winning after each legal move: the columns in order, then the draw. */
export function moveChances(view: View): MoveChance[] {
  const groups = stopsByMove(view);
  const chances = standingChances(
    view,
    groups.flat().map(({ heights }) => heights),
  );
  let next = 0;
  return groups.map((stops) => {
    const { run, chance } = bestOf(stops.map(({ run }) => ({ run, chance: chances[next++] })));
    return { move: (run[0] ?? "d") as CardMove, chance, run };
  });
}

/** The caddie's move and the run it has in mind, or null when the game is over. */
export function advise(view: View): Advice | null {
  const options = moveChances(view);
  return options.length === 0 ? null : { ...bestOf(options), exact: isExact(view) };
}

/** The moves that `advise` would give from here up to and including the next draw, worked out only once. */
function nextMoves(position: Position): string {
  const advice = playableColumns(position).length > 0 ? advise(viewOf(position)) : null;
  if (advice === null) return "d";
  let at = position;
  for (const [index, move] of [...advice.run].entries()) {
    at = positionAfterMoves(at, move);
    // Chances can turn exact in the middle of a run, and then the rest of it needs a second look.
    if (!advice.exact && isExact(viewOf(at))) return advice.run.slice(0, index + 1);
  }
  return statusOf(at) === "playing" ? `${advice.run}d` : advice.run;
}

/** Plays to the end, each move the one that `advise` gives. */
export function play(from: Position): PlayedGame {
  let position = from;
  let moves = "";
  while (statusOf(position) === "playing") {
    const turn = nextMoves(position);
    position = positionAfterMoves(position, turn);
    moves += turn;
  }
  return { moves, score: scoreOf(position) };
}
