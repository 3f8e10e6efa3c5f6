// What the exact search looks up about one deal. Time is the number of cards drawn since the position being solved.

import { COLUMNS, fits, heightOf, rankAt, RANKS, STOCK_SIZE, stockRank, VECTOR } from "./board";
import { addRows, feederRow, prepareSlack, ROW, targetRow } from "./slack";

export const NEVER: i8 = 127;

/** By waste rank: 0 in the lanes of the ranks that fit it, and NEVER in the others. */
const BLOCKED = memory.data(RANKS * VECTOR, VECTOR);
/** By time: when a later draw first lets each rank be played. */
const AFTER_DRAWS = memory.data((STOCK_SIZE + 1) * VECTOR, VECTOR);
const COLUMN_ROWS = memory.data(COLUMNS * 8 * ROW, VECTOR);
const STOCK_ROWS = memory.data((STOCK_SIZE + 1) * ROW, VECTOR);

/** Call after the rules change. */
export function prepareRules(): void {
  prepareSlack();
  for (let waste = 0; waste < RANKS; waste++) {
    for (let rank = 0; rank < VECTOR; rank++) store<i8>(BLOCKED + waste * VECTOR + rank, fits(waste, rank) ? 0 : NEVER);
  }
}

/** The slack row of a column's lowest `height` cards. */
export function columnRow(column: i32, height: i32): usize {
  return COLUMN_ROWS + (column * 8 + height) * ROW;
}

/** The slack row of the cards that may still be drawn at this time. */
export function stockRow(time: i32): usize {
  return STOCK_ROWS + time * ROW;
}

/** By rank, the earliest time it can be played when `waste` is on top at `time`. */
export function playableTimes(waste: i32, time: i32): v128 {
  const atOnce = v128.or(i8x16.splat(time as i8), v128.load(BLOCKED + waste * VECTOR));
  return i8x16.min_s(atOnce, v128.load(AFTER_DRAWS + time * VECTOR));
}

export function prepareColumns(): void {
  for (let column = 0; column < COLUMNS; column++) {
    for (let height = 1; height <= heightOf(column); height++) {
      const row = columnRow(column, height);
      addRows(row, columnRow(column, height - 1), feederRow(rankAt(column, height)));
      addRows(row, row, targetRow(rankAt(column, height)));
    }
  }
}

export function prepareDeal(maxDraws: i32): void {
  prepareColumns();
  memory.fill(stockRow(maxDraws), 0, ROW);
  v128.store(AFTER_DRAWS + maxDraws * VECTOR, i8x16.splat(NEVER));
  for (let time = maxDraws - 1; time >= 0; time--) {
    addRows(stockRow(time), stockRow(time + 1), feederRow(stockRank(time)));
    v128.store(AFTER_DRAWS + time * VECTOR, playableTimes(stockRank(time), time + 1));
  }
}
