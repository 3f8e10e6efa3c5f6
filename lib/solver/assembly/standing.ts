// What the caddie's valuations share. Each visits every shape, from the clear board up, and values standing there:
// being about to draw. Of the stock they know only how many cards of each rank it holds.

import { COLUMNS, heightIn, heightOf, MAX_SHAPES, oneCardIn, RANKS } from "./board";

/** By rank, a byte that counts the unseen cards. */
export const UNSEEN = memory.data(RANKS);
/** The result: by shape number, the value of standing there, as a 32-bit float. */
export const STANDING = memory.data(MAX_SHAPES * 4, 4);

/** A value for score is this less the score. It is one more than any real score, so that every value is above zero. */
export const WORST_SCORE = 36;

export function unseenOf(rank: i32): i32 {
  return load<u8>(UNSEEN + rank);
}

/** The heights of the shape whose number is one higher. */
export function nextHeights(heights: u64): u64 {
  for (let column = 0; column < COLUMNS; column++) {
    const height = heightIn(heights, column);
    if (height < heightOf(column)) return heights + oneCardIn(column);
    heights -= oneCardIn(column) * height;
  }
  return heights;
}
