// Every column card needs a neighbour of its own played just before it. In the order A 3 5 … K 2 4 … Q, ranks that
// compete for the same neighbours stand side by side, so it is enough to check each span of that cycle (Hall's
// theorem). A span's slack is the cards that could feed it less the cards in it.
//
// With one lane a rank, the slack of lanes i to j is `end[j] - start[i]`. Both vectors are sums over single cards, so
// a position's pair comes from adding table rows, and one running maximum checks all 169 spans.

import { fits, RANKS, VECTOR } from "./board";

/** Bytes in a row: an `end` vector, then a `start` vector. */
export const ROW = 2 * VECTOR;
/** Added to both vectors of a position, so that no lane is below the zeros that a shift brings in. */
export const BIAS: i8 = 48;

const AS_FEEDER = memory.data(RANKS * ROW, VECTOR);
const AS_TARGET = memory.data(RANKS * ROW, VECTOR);

/** What a card of this rank adds because another card can be played on it. */
export function feederRow(rank: i32): usize {
  return AS_FEEDER + rank * ROW;
}

/** What a card of this rank adds because it must be played. */
export function targetRow(rank: i32): usize {
  return AS_TARGET + rank * ROW;
}

export function endOf(row: usize): v128 {
  return v128.load(row);
}

export function startOf(row: usize): v128 {
  return v128.load(row, VECTOR);
}

export function addRows(sum: usize, a: usize, b: usize): void {
  v128.store(sum, i8x16.add(endOf(a), endOf(b)));
  v128.store(sum, i8x16.add(startOf(a), startOf(b)), VECTOR);
}

export function prepareSlack(): void {
  for (let card = 0; card < RANKS; card++) {
    let feeders = 0;
    let targets = 0;
    for (let lane = 0; lane < RANKS; lane++) {
      const rank = (lane * 2) % RANKS;
      const isBelow = card == (rank + RANKS - 1) % RANKS;
      const isAbove = card == (rank + 1) % RANKS;
      store<i8>(feederRow(card) + VECTOR + lane, feeders - i32(isBelow && fits(card, rank)));
      store<i8>(feederRow(card) + lane, feeders + i32(isAbove && fits(card, rank)));
      feeders += i32(isAbove);
      store<i8>(targetRow(card) + VECTOR + lane, -targets);
      targets += i32(card == rank);
      store<i8>(targetRow(card) + lane, -targets);
    }
    repeatLastLane(feederRow(card));
    repeatLastLane(targetRow(card));
  }
}

/** Makes the three spare lanes harmless copies. */
function repeatLastLane(row: usize): void {
  for (let lane = RANKS; lane < VECTOR; lane++) {
    store<i8>(row + lane, load<i8>(row + RANKS - 1));
    store<i8>(row + VECTOR + lane, load<i8>(row + VECTOR + RANKS - 1));
  }
}

/** By lane, the least slack of any span that ends there. `surplus` is all feeders less all targets. */
export function leastSlack(end: v128, start: v128, surplus: i32): v128 {
  const zero = i8x16.splat(0);
  let most = i8x16.max_s(
    start,
    i8x16.shuffle(zero, start, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30),
  );
  most = i8x16.max_s(most, i8x16.shuffle(zero, most, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29));
  most = i8x16.max_s(most, i8x16.shuffle(zero, most, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27));
  most = i8x16.max_s(most, i8x16.shuffle(zero, most, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23));
  // A span that runs off the last lane and round to the first gains one whole turn's surplus.
  const roundTheEnd = i8x16.splat(i8x16.extract_lane_s(most, 15) - (surplus as i8));
  return i8x16.sub(end, i8x16.max_s(most, roundTheEnd));
}
