import { rankOf } from "../engine/card";
import { COLUMN_CARDS, COLUMN_COUNT, columnCard, STOCK_INDEX, STOCK_SIZE } from "../engine/layout";
import { columnMove } from "../engine/move";
import type { Position } from "../engine/position";
import { Columns, firstColumn, isSingle } from "./columns";

/** Picks one column from a bit mask of two or more that start equally long runs. */
export type TieBreak = (tied: number, heights: Uint8Array) => number;

export interface PlayedGame {
  moves: string;
  score: number;
}

const BITS_PER_COLUMN = 3;
const columns = new Columns();

const tallestColumn: TieBreak = (tied, heights) => {
  let tallest = firstColumn(tied);
  for (let column = tallest + 1; column < COLUMN_COUNT; column++) {
    if (tied & (1 << column) && heights[column] > heights[tallest]) tallest = column;
  }
  return tallest;
};

/** Each call plays the position to the end, always taking the longest run in view and drawing only when stuck. */
export function longestRunPlayer(position: Position, tieBreak: TieBreak): () => PlayedGame {
  const { rules, layout, heights } = position;
  // Games of one deal meet the same choices again and again. The key is the cards taken and the playable columns.
  const known = new Map<number, number>();

  function chooseColumn(taken: number, playable: number): number {
    if (isSingle(playable)) return firstColumn(playable);
    const key = (taken << COLUMN_COUNT) | playable;
    let tied = known.get(key);
    if (tied === undefined) known.set(key, (tied = columns.longestStarts(playable, COLUMN_CARDS)));
    return isSingle(tied) ? firstColumn(tied) : tieBreak(tied, columns.heights);
  }

  return () => {
    columns.load(rules, heights, (column, row) => columnCard(layout, column, row));
    let { drawn } = position;
    let waste = rankOf(position.waste);
    let taken = 0;
    let moves = "";
    while (columns.cardsLeft > 0) {
      const playable = columns.playable(waste);
      if (playable !== 0) {
        const column = chooseColumn(taken, playable);
        waste = columns.take(column);
        taken += 1 << (column * BITS_PER_COLUMN);
        moves += columnMove(column);
      } else if (drawn < STOCK_SIZE) {
        waste = rankOf(layout[STOCK_INDEX + drawn++]);
        moves += "d";
      } else break;
    }
    return { moves, score: columns.cardsLeft || drawn - STOCK_SIZE };
  };
}

/** A game by the longest-run player that gives ties to the tallest column. */
export const playLongestRun = (position: Position): PlayedGame => longestRunPlayer(position, tallestColumn)();
