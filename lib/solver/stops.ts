import { rankOf } from "../engine/card";
import { columnMove } from "../engine/move";
import { Columns, firstColumn } from "./columns";
import { heightsIn, stockLeftIn, type View } from "./view";

/** A place to end the present run. */
export interface Stop {
  run: string;
  heights: number[];
}

const columns = new Columns();

/** Every distinct end of a run, grouped by first move, with drawing at once as a group of its own. */
export function stopsByMove(view: View): Stop[][] {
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

/** Runs that take the same cards leave the same board, in whatever order they take them. */
export const isSameStop = (a: string, b: string): boolean =>
  a.length === b.length && [...a].sort().join("") === [...b].sort().join("");
