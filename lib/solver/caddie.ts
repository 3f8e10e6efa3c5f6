import { rankOf } from "../engine/card";
import { type CardMove, columnMove, columnOf } from "../engine/move";
import { drawCard, playableColumns, playColumn, type Position, scoreOf, statusOf } from "../engine/position";
import { isExact, standingChances } from "./caddie-outlook";
import { heightsIn, stockLeftIn, type View, viewOf } from "./caddie-view";
import { Columns, firstColumn } from "./columns";
import type { PlayedGame } from "./longest-run";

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

/** A place to end the present run. */
interface Stop {
  run: string;
  heights: number[];
}

/** Chances whose ratio is this close to one differ only by rounding. */
const ROUNDING = 1e-5;
const columns = new Columns();

/** Every distinct end of a run, grouped by first move, with drawing at once as a group of its own. */
function stopsByMove(view: View): Stop[][] {
  columns.load(view.rules, heightsIn(view), (column, row) => view.columns[column][row]);

  function explore(column: number, before: string, stops: Stop[], seen: Set<number>): Stop[] {
    const waste = columns.take(column);
    const key = columns.heights.reduce((packed, height) => packed * 8 + height, column);
    if (!seen.has(key)) {
      seen.add(key);
      const run = before + columnMove(column);
      stops.push({ run, heights: Array.from(columns.heights) });
      for (let mask = columns.playable(waste); mask !== 0; mask &= mask - 1)
        explore(firstColumn(mask), run, stops, seen);
    }
    columns.putBack(column);
    return stops;
  }

  const groups: Stop[][] = [];
  for (let mask = columns.playable(rankOf(view.waste)); mask !== 0; mask &= mask - 1) {
    groups.push(explore(firstColumn(mask), "", [], new Set()));
  }
  if (columns.cardsLeft > 0 && stockLeftIn(view) > 0) groups.push([{ run: "", heights: heightsIn(view) }]);
  return groups;
}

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

function after(position: Position, move: CardMove): Position {
  const next = move === "d" ? drawCard(position) : playColumn(position, columnOf(move));
  if (next === null) throw new Error(`The caddie chose the illegal move ${move}.`);
  return next;
}

/** The moves that `advise` would give from here up to and including the next draw, worked out only once. */
function nextMoves(position: Position): string {
  const advice = playableColumns(position).length > 0 ? advise(viewOf(position)) : null;
  if (advice === null) return "d";
  let at = position;
  for (const [index, move] of [...advice.run].entries()) {
    at = after(at, move as CardMove);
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
    for (const move of nextMoves(position)) {
      position = after(position, move as CardMove);
      moves += move;
    }
  }
  return { moves, score: scoreOf(position) };
}
