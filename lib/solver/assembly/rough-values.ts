// Values a shape as if draws were independent and each one cost a fixed share of the prize. Independent draws
// could supply a rank more often than the stock holds it, so a shape that is short of feeders is worth nothing.

import { ARENA, COLUMNS, fits, heightIn, numberShapes, rankAt, RANKS, strideOf, VECTOR } from "./board";
import { columnRow, prepareColumns } from "./deal-tables";
import { addRows, BIAS, endOf, feederRow, leastSlack, ROW as SLACK_ROW, startOf } from "./slack";
import { nextHeights, STANDING, unseenOf } from "./standing";

/** Bytes in a row of floats, one for each waste rank. */
const ROW = 4 * VECTOR;
/** By exposed rank, a mask of the waste ranks that it goes on. */
const GOES_ON = memory.data((RANKS + 1) * ROW, VECTOR);
/** By rank, the chance of drawing it times the discount. */
const WEIGHTS = memory.data(ROW, VECTOR);
/** By waste rank, the value of the shape in hand. */
const VALUES = memory.data(ROW, VECTOR);
/** By shape and column, the value of having just played that column. */
const ARRIVALS = ARENA;
const ARRIVAL_ROW = COLUMNS * 4;
const UNSEEN_SLACK = memory.data(SLACK_ROW, VECTOR);

function total(a: v128, b: v128, c: v128, d: v128): f32 {
  let sum = f32x4.add(f32x4.add(a, b), f32x4.add(c, d));
  sum = f32x4.add(sum, f32x4.shuffle(sum, sum, 2, 3, 0, 1));
  return f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1);
}

/** Floats that are not negative order as their bits do, and the integer maximum is the quicker. */
function larger(a: v128, b: v128): v128 {
  return i32x4.max_s(a, b);
}

/** The value of drawing until some card allows a run worth more than `threshold`, given each rank's best run. */
function valueOfWaiting(a: v128, b: v128, c: v128, d: v128, threshold: f32, discount: f32): f32 {
  const bar = f32x4.splat(threshold);
  const wa = v128.and(v128.load(WEIGHTS), f32x4.gt(a, bar));
  const wb = v128.and(v128.load(WEIGHTS, VECTOR), f32x4.gt(b, bar));
  const wc = v128.and(v128.load(WEIGHTS, 2 * VECTOR), f32x4.gt(c, bar));
  const wd = v128.and(v128.load(WEIGHTS, 3 * VECTOR), f32x4.gt(d, bar));
  const gain = total(f32x4.mul(wa, a), f32x4.mul(wb, b), f32x4.mul(wc, c), f32x4.mul(wd, d));
  return gain / (1 - discount + total(wa, wb, wc, wd));
}

export function roughValues(stockLeft: i32, discount: f32): void {
  prepareColumns();
  memory.fill(UNSEEN_SLACK, BIAS, SLACK_ROW);
  for (let waste = 0; waste < RANKS; waste++) {
    for (let copy = 0; copy < unseenOf(waste); copy++) addRows(UNSEEN_SLACK, UNSEEN_SLACK, feederRow(waste));
    store<f32>(WEIGHTS + waste * 4, (discount * (unseenOf(waste) as f32)) / (stockLeft as f32));
    for (let rank = 0; rank < RANKS; rank++) store<i32>(GOES_ON + rank * ROW + waste * 4, -i32(fits(waste, rank)));
  }

  const shapes = numberShapes();
  let heights: u64 = 0;
  for (let shape = 0; shape < shapes; shape++, heights = nextHeights(heights)) {
    const arrivals = ARRIVALS + shape * ARRIVAL_ROW;
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let end = endOf(UNSEEN_SLACK);
    let start = startOf(UNSEEN_SLACK);
    // The first column comes last, because it alone must wait for the shape just before.
    for (let column = COLUMNS - 1; column >= 0; column--) {
      const height = heightIn(heights, column);
      if (height == 0) continue;
      end = i8x16.add(end, endOf(columnRow(column, height)));
      start = i8x16.add(start, startOf(columnRow(column, height)));
      const played = v128.load32_splat(arrivals - strideOf(column) * ARRIVAL_ROW + column * 4);
      const masks = GOES_ON + rankAt(column, height) * ROW;
      a = larger(a, v128.and(played, v128.load(masks)));
      b = larger(b, v128.and(played, v128.load(masks, VECTOR)));
      c = larger(c, v128.and(played, v128.load(masks, 2 * VECTOR)));
      d = larger(d, v128.and(played, v128.load(masks, 3 * VECTOR)));
    }

    let standing: f32 = shape == 0 ? 1 : 0;
    if (shape > 0 && i8x16.bitmask(leastSlack(end, start, stockLeft)) == 0) {
      // Taking every run gives a first value; passing up the runs worth less than that gives a better one.
      standing = valueOfWaiting(a, b, c, d, valueOfWaiting(a, b, c, d, 0, discount), discount);
    }
    store<f32>(STANDING + shape * 4, standing);

    v128.store(VALUES, a);
    v128.store(VALUES, b, VECTOR);
    v128.store(VALUES, c, 2 * VECTOR);
    v128.store(VALUES, d, 3 * VECTOR);
    for (let column = 0; column < COLUMNS; column++) {
      const run = load<i32>(VALUES + rankAt(column, heightIn(heights, column) + 1) * 4);
      store<i32>(arrivals + column * 4, max(run, reinterpret<i32>(standing)));
    }
  }
}
