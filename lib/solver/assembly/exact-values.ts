// The exact value of each shape, for winning or for score, with the best play that does not peek: expectimax over
// every subset of the stock. A "row" holds one value for each subset.

import {
  ARENA,
  ARENA_BYTES,
  COLUMNS,
  fits,
  heightIn,
  heightOf,
  numberShapes,
  rankAt,
  RANKS,
  strideOf,
  VECTOR,
} from "./board";
import { nextHeights, STANDING, WORST_SCORE } from "./standing";
import {
  countSubsets,
  Draw,
  DRAW,
  DRAWS,
  laneRank,
  listSubsets,
  MAX_SUBSETS,
  Subset,
  SUBSET,
  SUBSETS,
} from "./stock-subsets";

const MAX_ROW = MAX_SUBSETS * VECTOR;
const ZERO_ROW = memory.data(MAX_ROW, VECTOR);
const STANDING_ROW = memory.data(MAX_ROW, VECTOR);
const MERGED_ROWS = memory.data(RANKS * MAX_ROW, VECTOR);
/** By waste rank, the row of the best play on it. */
const PLAY_ROWS = memory.data((RANKS + 1) * 4, 4);
/** By column, a ring of rows for having just played it, long enough to reach back one card. */
const RINGS = memory.data(COLUMNS * 4, 4);
/** A byte for each row of the rings: whether it holds any value. Rows that hold none are not written. */
const ALIVE = memory.data(ARENA_BYTES / VECTOR);

let rowBytes = 0;

/** Gives the number of rows in all the rings. */
function placeRings(): i32 {
  let rows = 0;
  for (let column = 0; column < COLUMNS; column++) {
    store<i32>(RINGS + column * 4, rows);
    if (heightOf(column) > 0) rows += strideOf(column) + 1;
  }
  return rows;
}

function ringSlot(column: i32, shape: i32): i32 {
  return load<i32>(RINGS + column * 4) + (shape % (strideOf(column) + 1));
}

function playRow(waste: i32): usize {
  return load<usize>(PLAY_ROWS + waste * 4);
}

/** Values are never negative, so they order as their bits do, and the integer maximum is the quicker. */
function larger(a: v128, b: v128): v128 {
  return i32x4.max_s(a, b);
}

function storeLarger(target: usize, a: usize, b: usize): void {
  const end = rowBytes;
  for (let at = 0; at < end; at += VECTOR) v128.store(target + at, larger(v128.load(a + at), v128.load(b + at)));
}

function offerPlay(waste: i32, rank: i32, row: usize): void {
  if (!fits(waste, rank)) return;
  if (playRow(waste) != ZERO_ROW) {
    storeLarger(MERGED_ROWS + waste * rowBytes, playRow(waste), row);
    row = MERGED_ROWS + waste * rowBytes;
  }
  store<usize>(PLAY_ROWS + waste * 4, row);
}

/** Fills PLAY_ROWS, and says whether any play has a value. */
function gatherPlays(shape: i32, heights: u64): bool {
  for (let waste = 0; waste <= RANKS; waste++) store<usize>(PLAY_ROWS + waste * 4, ZERO_ROW);
  let any = false;
  for (let column = 0; column < COLUMNS; column++) {
    const height = heightIn(heights, column);
    if (height == 0) continue;
    const slot = ringSlot(column, shape - strideOf(column));
    if (!load<bool>(ALIVE + slot)) continue;
    const rank = rankAt(column, height);
    offerPlay((rank + 1) % RANKS, rank, ARENA + slot * rowBytes);
    offerPlay((rank + RANKS - 1) % RANKS, rank, ARENA + slot * rowBytes);
    any = true;
  }
  return any;
}

/** Fills STANDING_ROW: each subset's average, over its cards, of the better of playing on that card and drawing again. */
function averageDraws(subsets: i32, stuck: f32): void {
  const zero = f32x4.splat(0);
  const firstPlays = playRow(laneRank(0));
  const secondPlays = playRow(laneRank(1));
  let drawAddress = DRAWS;
  // The first lane of the first subset is the empty stock.
  let sum = f32x4(stuck, 0, 0, 0);
  for (let address = SUBSETS; address < SUBSETS + subsets * SUBSET; address += SUBSET) {
    const subset = changetype<Subset>(address);
    for (const end = subset.drawsEnd; drawAddress < end; drawAddress += DRAW) {
      const draw = changetype<Draw>(drawAddress);
      const value = larger(v128.load(STANDING_ROW + draw.leaves), v128.load(playRow(draw.rank) + draw.leaves));
      sum = f32x4.add(sum, f32x4.mul(value, f32x4.splat(draw.copies)));
    }

    // Lane 0 is now final. Lanes 1 and 2 follow from it, and lane 3 from those.
    let standing = f32x4.mul(sum, subset.share);
    for (let round = 0; round < 2; round++) {
      const afterFirst = i64x2.shl(larger(standing, v128.load(firstPlays + subset.offset)), 32);
      const afterSecond = i64x2.shuffle(zero, larger(standing, v128.load(secondPlays + subset.offset)), 0, 2);
      standing = f32x4.mul(f32x4.add(f32x4.add(sum, afterSecond), afterFirst), subset.share);
    }
    v128.store(STANDING_ROW + subset.offset, standing);
    sum = zero;
  }
}

/** Fills STANDING_ROW for the clear board, where each card left in the stock takes a stroke off the score. */
function valueWins(subsets: i32, forScore: bool): void {
  for (let address = SUBSETS; address < SUBSETS + subsets * SUBSET; address += SUBSET) {
    const subset = changetype<Subset>(address);
    const byScore = f32x4.add(f32x4.splat((WORST_SCORE as f32) + subset.size), f32x4(0, 1, 1, 2));
    v128.store(STANDING_ROW + subset.offset, forScore ? byScore : f32x4.splat(1));
  }
}

function cardsIn(heights: u64): i32 {
  return ((heights * 0x0101010101010101) >> 56) as i32;
}

/** The pairs of shape and subset that `exactValues` would visit, or infinity if they do not fit in memory. */
export function exactWork(): f64 {
  const shapes = numberShapes() as f64;
  const subsets = countSubsets();
  if (subsets > MAX_SUBSETS || (placeRings() as f64) * subsets * VECTOR > ARENA_BYTES) return Infinity;
  return shapes * subsets;
}

export function exactValues(forScore: bool): void {
  const shapes = numberShapes();
  const subsets = countSubsets();
  listSubsets(subsets);
  placeRings();
  rowBytes = subsets * VECTOR;
  const wholeStockLane = i32(laneRank(0) < RANKS) + 2 * i32(laneRank(1) < RANKS);
  const wholeStock = STANDING_ROW + rowBytes - VECTOR + wholeStockLane * 4;

  let heights: u64 = 0;
  for (let shape = 0; shape < shapes; shape++, heights = nextHeights(heights)) {
    let standing: f32 = 0;
    if (gatherPlays(shape, heights)) {
      averageDraws(subsets, forScore ? ((WORST_SCORE - cardsIn(heights)) as f32) : 0);
      standing = load<f32>(wholeStock);
    } else if (shape == 0) {
      valueWins(subsets, forScore);
      standing = load<f32>(wholeStock);
    }
    store<f32>(STANDING + shape * 4, standing);

    for (let column = 0; column < COLUMNS; column++) {
      const height = heightIn(heights, column);
      if (height == heightOf(column)) continue;
      const slot = ringSlot(column, shape);
      const plays = playRow(rankAt(column, height + 1));
      // What the whole stock cannot win, no part of it can.
      store<bool>(ALIVE + slot, standing > 0 || plays != ZERO_ROW);
      if (standing > 0) storeLarger(ARENA + slot * rowBytes, STANDING_ROW, plays);
      else if (plays != ZERO_ROW) memory.copy(ARENA + slot * rowBytes, plays, rowBytes);
    }
  }
}
