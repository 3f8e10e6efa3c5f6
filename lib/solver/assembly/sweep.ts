// A breadth-first search over shapes, one level for each card played.

import { ARENA, fits, heightIn, HEIGHTS, numberShapes, oneCardIn, rankAt, stockRank, VECTOR } from "./board";
import { NEVER, playableTimes, prepareDeal } from "./deal-tables";
import { expand } from "./expand";
import { MAX_COST, Shape, SHAPE, shapeAt } from "./shape";

const MAX_PLAYS = 35;
/** Where each level's shapes begin. */
const LEVELS = memory.data((MAX_PLAYS + 2) * 4, 4);
const COST_COUNTS = memory.data((MAX_COST + 1) * 2, 2);
/** The plays of the route found, two bytes each: the column, and the time at which it is played. */
export const ROUTE = memory.data(MAX_PLAYS * 2);

let droppedShapes = false;

/** Whether the last sweep followed every shape, so that what it did not find does not exist. */
export function wasExhaustive(): bool {
  return !droppedShapes;
}

function levelStart(level: i32): usize {
  return load<usize>(LEVELS + level * 4);
}

/** Moves the `width` cheapest shapes to the front. */
function keepCheapest(first: usize, end: usize, width: i32): void {
  memory.fill(COST_COUNTS, 0, (MAX_COST + 1) * 2);
  let cutoff = MAX_COST;
  for (let address = first; address < end; address += SHAPE) {
    const cost = shapeAt(address).cost;
    store<u16>(COST_COUNTS + cost * 2, load<u16>(COST_COUNTS + cost * 2) + 1);
    cutoff = min(cutoff, cost);
  }
  let room = width;
  while ((load<u16>(COST_COUNTS + cutoff * 2) as i32) < room) room -= load<u16>(COST_COUNTS + cutoff++ * 2);

  for (let address = first, kept = first; address < end; address += SHAPE) {
    const cost = shapeAt(address).cost;
    v128.store(kept, v128.load(address));
    v128.store(kept, v128.load(address, VECTOR), VECTOR);
    room -= i32(cost == cutoff);
    kept += i32(cost < cutoff + i32(room >= 0)) * SHAPE;
  }
}

/** Whether `rank` can be played by `deadline` when `waste` is on top at `time`. */
function leadsTo(waste: i32, time: i32, rank: i32, deadline: i32): bool {
  let reached = time <= deadline && fits(waste, rank);
  for (let draw = time; draw < deadline && !reached; draw++) reached = fits(stockRank(draw), rank);
  return reached;
}

/** Walks back from a shape of the last level, each time by the earliest play that still leads to the one after it. */
function traceRoute(last: Shape, plays: i32): void {
  let shape = last;
  let nextRank = -1;
  let nextTime: i32 = NEVER;
  for (let level = plays - 1; level >= 0; level--) {
    let bestFrom = shape;
    let bestColumn = 0;
    let bestTime: i32 = NEVER;
    for (let address = levelStart(level); address < levelStart(level + 1); address += SHAPE) {
      const from = shapeAt(address);
      const difference = from.heights - shape.heights;
      const column = (ctz(difference) as i32) >> 3;
      if (difference != oneCardIn(column)) continue;
      const rank = rankAt(column, heightIn(from.heights, column));
      const time = from.timeFor(rank);
      if (time >= bestTime || (nextRank >= 0 && !leadsTo(rank, time, nextRank, nextTime))) continue;
      bestFrom = from;
      bestColumn = column;
      bestTime = time;
    }
    store<u8>(ROUTE + level * 2, bestColumn);
    store<u8>(ROUTE + level * 2 + 1, bestTime);
    shape = bestFrom;
    nextRank = rankAt(bestColumn, heightIn(shape.heights, bestColumn));
    nextTime = bestTime;
  }
}

/**
 * Looks for a route that leaves at most `maxLeft` cards after at most `maxDraws` draws, keeping `width` shapes a level,
 * or all of them when `width` is 0. Writes the best one it sees to ROUTE and gives its number of plays, or else -1.
 */
export function sweep(waste: i32, cardsLeft: i32, maxDraws: i32, maxLeft: i32, width: i32): i32 {
  prepareDeal(maxDraws);
  const root = shapeAt(ARENA);
  root.times = playableTimes(waste, 0);
  root.heights = load<u64>(HEIGHTS);
  root.number = numberShapes() - 1;
  droppedShapes = false;

  let plays = 0;
  let level = ARENA;
  let next = level + SHAPE;
  for (; ; plays++) {
    store<usize>(LEVELS + plays * 4, level);
    let count = expand(level, next, maxDraws, maxLeft, width > 0);
    if (count == 0) break;
    if (width > 0 && count > width) {
      keepCheapest(next, next + count * SHAPE, width);
      count = width;
      droppedShapes = true;
    }
    level = next;
    next += count * SHAPE;
  }
  if (cardsLeft - plays > maxLeft) return -1;
  traceRoute(shapeAt(level), plays);
  return plays;
}
