// The board that the host writes before each call. Cards are ranks, 0 to 12.

export const COLUMNS = 7;
export const RANKS = 13;
export const STOCK_SIZE = 16;
/** Bytes in a SIMD vector. */
export const VECTOR = 16;
/** Every combination of seven heights from 0 to 5. */
export const MAX_SHAPES = 279936;

/** By rank, a 16-bit mask of the ranks that may be played on it. The rules live in the engine alone. */
export const FOLLOWERS = memory.data(RANKS * 2, 2);
/** A byte a column. */
export const HEIGHTS = memory.data(8, 8);
/** Eight bytes a column, where byte `h` is the rank exposed at height `h`. Byte 0 is 13, which fits nothing. */
export const COLUMN_RANKS = memory.data(COLUMNS * 8);
/** The cards still in the stock. */
export const STOCK = memory.data(STOCK_SIZE);

/** Scratch space that the searches share, since only one runs at a time. */
export const ARENA_BYTES = (MAX_SHAPES + 1) * 32;
export const ARENA = memory.data(ARENA_BYTES, 64);

export function fits(waste: i32, rank: i32): bool {
  return ((load<u16>(FOLLOWERS + waste * 2) >> (rank as u16)) & 1) != 0;
}

export function heightOf(column: i32): i32 {
  return load<u8>(HEIGHTS + column);
}

export function rankAt(column: i32, height: i32): i32 {
  return load<u8>(COLUMN_RANKS + column * 8 + height);
}

export function stockRank(index: i32): i32 {
  return load<u8>(STOCK + index);
}

/** One column's height out of all seven, which are packed a byte each. */
export function heightIn(heights: u64, column: i32): i32 {
  return ((heights >> ((column * 8) as u64)) as i32) & 0xff;
}

export function oneCardIn(column: i32): u64 {
  return (1 as u64) << ((column * 8) as u64);
}

const STRIDES = memory.data(COLUMNS * 4, 4);

/** What one card in this column adds to a shape's number. */
export function strideOf(column: i32): i32 {
  return load<i32>(STRIDES + column * 4);
}

/** Numbers the shapes, the heights that the columns can still come to, from 0 for a clear board. Gives their count. */
export function numberShapes(): i32 {
  let count = 1;
  for (let column = 0; column < COLUMNS; column++) {
    store<i32>(STRIDES + column * 4, count);
    count *= heightOf(column) + 1;
  }
  return count;
}
