// Makes one level of shapes from the level before. Plays go through three loops, a batch at a time, and each loop
// keeps or drops them by arithmetic rather than by branching: mispredicted branches would double the running time.

import { COLUMNS, heightIn, MAX_SHAPES, oneCardIn, rankAt, strideOf, VECTOR } from "./board";
import { columnRow, NEVER, playableTimes, stockRow } from "./deal-tables";
import { MAX_COST, Shape, SHAPE, shapeAt } from "./shape";
import { BIAS, endOf, leastSlack, ROW, startOf, targetRow } from "./slack";

@unmanaged
class Play {
  from: Shape;
  /** The slack row of the columns before the play. */
  row: usize;
  cost: i32;
  column: u8;
  rank: u8;
  time: u8;
}

const BATCH = 64;
/** Bytes in a `Play`, which is copied as one vector. */
const PLAY = VECTOR;
const PLAYS = memory.data(BATCH * COLUMNS * PLAY, VECTOR);
const ROWS = memory.data(BATCH * ROW, VECTOR);
/** By shape number, its place in the level being made. Never cleared: an entry counts only if that shape agrees. */
const PLACES = memory.data(MAX_SHAPES * 2, 2);

// A narrow sweep keeps shapes that are reached early, have level columns and leave slack.
const COST_PER_DRAW = 2;
const COST_BY_HEIGHT = memory.data<i8>([0, 0, 2, 6, 12, 20, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], VECTOR);
const COST_BY_SLACK = memory.data<i8>([5, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], VECTOR);

function costOf(heights: u64, slack: v128, time: i32): i32 {
  const heightCosts = i8x16.swizzle(v128.load(COST_BY_HEIGHT), i64x2.replace_lane(i64x2.splat(0), 0, heights));
  const costs = i8x16.add(heightCosts, i8x16.swizzle(v128.load(COST_BY_SLACK), slack));
  const bytes = i64x2.extract_lane(costs, 0) + i64x2.extract_lane(costs, 1);
  // The product gathers the sum of the eight bytes in its top byte.
  return time * COST_PER_DRAW + ((((bytes * 0x0101010101010101) as u64) >> 56) as i32);
}

/** Appends a shape's plays at `address` and gives the address after them. */
function listPlays(shape: Shape, row: usize, address: usize): usize {
  let end = i8x16.splat(BIAS);
  let start = end;
  for (let column = 0; column < COLUMNS; column++) {
    const height = heightIn(shape.heights, column);
    end = i8x16.add(end, endOf(columnRow(column, height)));
    start = i8x16.add(start, startOf(columnRow(column, height)));
    const rank = rankAt(column, height);
    const time = shape.timeFor(rank);
    const play = changetype<Play>(address);
    play.from = shape;
    play.row = row;
    play.column = column as u8;
    play.rank = rank as u8;
    play.time = time as u8;
    address += i32(time != NEVER) * PLAY;
  }
  v128.store(row, end);
  v128.store(row, start, VECTOR);
  return address;
}

/** Drops each play that leaves a span of ranks more than `maxLeft` feeders short. Gives the new end of the list. */
function keepFeasible(listEnd: usize, maxDraws: i32, maxLeft: i32, ranked: bool): usize {
  const allowance = i8x16.splat(maxLeft as i8);
  let kept = PLAYS;
  for (let address = PLAYS; address < listEnd; address += PLAY) {
    const play = changetype<Play>(address);
    const stock = stockRow(play.time);
    // The card played is no longer a target, but still feeds the next as the waste.
    const played = targetRow(play.rank);
    const end = i8x16.sub(i8x16.add(endOf(play.row), endOf(stock)), endOf(played));
    const start = i8x16.sub(i8x16.add(startOf(play.row), startOf(stock)), startOf(played));
    const slack = i8x16.add(leastSlack(end, start, maxDraws - play.time + 1), allowance);
    v128.store(kept, v128.load(address));
    if (ranked) changetype<Play>(kept).cost = costOf(play.from.heights - oneCardIn(play.column), slack, play.time);
    kept += i32(i8x16.bitmask(slack) == 0) * PLAY;
  }
  return kept;
}

/** Merges the plays into the `count` shapes at `level`, and gives their new count. */
function mergePlays(listEnd: usize, level: usize, count: i32): i32 {
  for (let address = PLAYS; address < listEnd; address += PLAY) {
    const play = changetype<Play>(address);
    const number = play.from.number - strideOf(play.column);
    const claimed = min(load<u16>(PLACES + number * 2) as i32, count);
    const known = i32(claimed < count) & i32(shapeAt(level + claimed * SHAPE).number == number);
    const place = count + (claimed - count) * known;
    const spare = shapeAt(level + count * SHAPE);
    spare.times = i8x16.splat(NEVER);
    spare.cost = MAX_COST;
    count += 1 - known;

    store<u16>(PLACES + number * 2, place);
    const shape = shapeAt(level + place * SHAPE);
    shape.times = i8x16.min_s(shape.times, playableTimes(play.rank, play.time));
    shape.heights = play.from.heights - oneCardIn(play.column);
    shape.number = number;
    shape.cost = min(shape.cost, play.cost);
  }
  return count;
}

/** Writes, from `next` on, the shapes one card after those from `level` up to `next`. Gives their count. */
export function expand(level: usize, next: usize, maxDraws: i32, maxLeft: i32, ranked: bool): i32 {
  let count = 0;
  for (let address = level; address < next;) {
    let listEnd = PLAYS;
    for (let row = ROWS; row < ROWS + BATCH * ROW && address < next; row += ROW, address += SHAPE) {
      listEnd = listPlays(shapeAt(address), row, listEnd);
    }
    count = mergePlays(keepFeasible(listEnd, maxDraws, maxLeft, ranked), next, count);
  }
  return count;
}
