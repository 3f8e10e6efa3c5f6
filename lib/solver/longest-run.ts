import { rankOf } from "../engine/card";
import { COLUMN_COUNT, columnCard, STOCK_INDEX, STOCK_SIZE } from "../engine/layout";
import type { Position } from "../engine/position";
import { Columns, firstColumn } from "./columns";

/** Picks one column from a bit mask of two or more that start equally long runs. */
export type TieBreak = (tied: number, heights: Uint8Array) => number;

export interface PlayedGame {
  moves: string;
  score: number;
}

const columns = new Columns();

function longestRunFrom(column: number): number {
  let longest = 0;
  for (let mask = columns.playable(columns.take(column)); mask !== 0; mask &= mask - 1) {
    longest = Math.max(longest, longestRunFrom(firstColumn(mask)));
  }
  columns.putBack(column);
  return longest + 1;
}

function chooseColumn(playable: number, tieBreak: TieBreak): number {
  if ((playable & (playable - 1)) === 0) return firstColumn(playable);
  let longest = 0;
  let tied = 0;
  for (let mask = playable; mask !== 0; mask &= mask - 1) {
    const length = longestRunFrom(firstColumn(mask));
    if (length > longest) tied = 0;
    longest = Math.max(longest, length);
    if (length === longest) tied |= mask & -mask;
  }
  return (tied & (tied - 1)) === 0 ? firstColumn(tied) : tieBreak(tied, columns.heights);
}

export const tallestColumn: TieBreak = (tied, heights) => {
  let tallest = firstColumn(tied);
  for (let column = tallest + 1; column < COLUMN_COUNT; column++) {
    if (tied & (1 << column) && heights[column] > heights[tallest]) tallest = column;
  }
  return tallest;
};

/** Plays to the end, always taking the longest run in view and drawing only when stuck. */
export function playLongestRun(position: Position, tieBreak: TieBreak = tallestColumn): PlayedGame {
  const { rules, layout, heights } = position;
  columns.load(rules, heights, (column, row) => columnCard(layout, column, row));
  let { drawn } = position;
  let waste = rankOf(position.waste);
  let moves = "";
  while (columns.cardsLeft > 0) {
    const playable = columns.playable(waste);
    if (playable !== 0) {
      const column = chooseColumn(playable, tieBreak);
      waste = columns.take(column);
      moves += "1234567"[column];
    } else if (drawn < STOCK_SIZE) {
      waste = rankOf(layout[STOCK_INDEX + drawn++]);
      moves += "d";
    } else break;
  }
  return { moves, score: columns.cardsLeft || drawn - STOCK_SIZE };
}
