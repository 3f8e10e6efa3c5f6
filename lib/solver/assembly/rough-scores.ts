// Values a shape for score as if draws were independent. A "row" is two vectors of 16-bit values, one value for each
// number of cards left in the stock from 0 to 15, so one visit to a shape serves them all.

import { ARENA, COLUMNS, fits, heightIn, numberShapes, rankAt, RANKS, STOCK_SIZE, strideOf, VECTOR } from "./board";
import { nextHeights, STANDING, unseenOf, WORST_SCORE } from "./standing";

const ROW = 2 * VECTOR;
const STROKE = 512;
const SHRINK = 4;
/** One, as `times` takes it. */
const WHOLE: f32 = 32767;

/** By exposed rank, the row for playing it. Empty columns write to the row after the last, and the next stays empty. */
const PLAYS = memory.data((RANKS + 2) * ROW, VECTOR);
const EMPTY_ROW = PLAYS + (RANKS + 1) * ROW;
/** By waste rank, where the rows of its two followers are. */
const FOLLOWER_ROWS = memory.data((RANKS + 1) * 8, 8);
/** By exposed rank, a bit for each unseen card that it goes on. */
const TAKERS = memory.data((RANKS + 1) * 4, 4);
/** By column, where its ring of rows for having just played it starts, and the mask that wraps it. */
const RINGS = memory.data(COLUMNS * 8, 8);
const RESULT = memory.data(ROW, VECTOR);

/** A rank that the stock holds. */
@unmanaged
class Draw {
  copies: v128;
  below: usize;
  above: usize;
}

const DRAW = 2 * VECTOR;
const DRAWS = memory.data(RANKS * DRAW, VECTOR);

/** What follows from the number of unseen cards that have a play. */
@unmanaged
class Odds {
  hit: v128;
  /** The chance of drawing one particular card that has a play. */
  card: v128;
  miss: v128;
  miss2: v128;
  miss4: v128;
  miss8: v128;
}

const ODDS = offsetof<Odds>() as i32;
const ODDS_BY_HITS = memory.data((STOCK_SIZE + 1) * ODDS, VECTOR);

function fraction(share: f32): v128 {
  return i16x8.splat((share * WHOLE + 0.5) as i16);
}

function times(values: v128, share: v128): v128 {
  return i16x8.q15mulr_sat_s(values, share);
}

function plusShare(base: v128, values: v128, share: v128): v128 {
  return i16x8.add(base, times(values, share));
}

function followerRow(waste: i32, step: i32): usize {
  const rank = (waste + step) % RANKS;
  return waste < RANKS && fits(waste, rank) ? PLAYS + rank * ROW : EMPTY_ROW;
}

/** The value of the best play on a waste card, for the first or second half of a row. */
function bestPlay(below: usize, above: usize, half: i32): v128 {
  return i16x8.max_s(v128.load(below + half * VECTOR), v128.load(above + half * VECTOR));
}

/** What playing on a drawn rank adds to `floor`, for all its copies. It is shrunk, so that a whole stock's sum fits. */
function gainOver(floor: v128, draw: Draw, half: i32): v128 {
  const gain = i16x8.sub_sat_u(bestPlay(draw.below, draw.above, half), floor);
  return i16x8.mul(i16x8.shr_u(gain, SHRINK), draw.copies);
}

function meanOf(gains: v128, odds: Odds): v128 {
  return i16x8.shl(times(gains, odds.card), SHRINK);
}

function ringRow(column: i32, shape: i32): usize {
  return load<usize>(RINGS + column * 8) + (shape & load<i32>(RINGS + column * 8, 4)) * ROW;
}

function placeRings(): void {
  let start = ARENA;
  for (let column = 0; column < COLUMNS; column++) {
    const rows = 1 << (32 - clz(strideOf(column)));
    store<usize>(RINGS + column * 8, start);
    store<i32>(RINGS + column * 8, rows - 1, 4);
    start += rows * ROW;
  }
}

/** Fills the tables that depend on the stock, and gives the end of DRAWS. */
function listDraws(stockLeft: i32): usize {
  memory.fill(TAKERS, 0, (RANKS + 1) * 4);
  let end = DRAWS;
  for (let waste = 0, cards = 0; waste <= RANKS; waste++) {
    store<usize>(FOLLOWER_ROWS + waste * 8, followerRow(waste, RANKS - 1));
    store<usize>(FOLLOWER_ROWS + waste * 8, followerRow(waste, 1), 4);
    if (waste == RANKS || unseenOf(waste) == 0) continue;
    const draw = changetype<Draw>(end);
    draw.copies = i16x8.splat(unseenOf(waste) as i16);
    draw.below = followerRow(waste, RANKS - 1);
    draw.above = followerRow(waste, 1);
    end += DRAW;
    const copies = ((1 << unseenOf(waste)) - 1) << cards;
    cards += unseenOf(waste);
    for (let rank = 0; rank < RANKS; rank++) {
      if (fits(waste, rank)) store<i32>(TAKERS + rank * 4, load<i32>(TAKERS + rank * 4) | copies);
    }
  }
  for (let hits = 0; hits <= stockLeft; hits++) {
    const odds = changetype<Odds>(ODDS_BY_HITS + hits * ODDS);
    const share = (hits as f32) / (stockLeft as f32);
    // A real stock never repeats a miss, so a hit is made likelier than an independent draw's. The figures are tuned.
    const extra: f32 = (1 - share) * (0.3 + 0.7 * share);
    odds.card = fraction((1 + extra) / (stockLeft as f32));
    odds.hit = fraction(share * (1 + extra));
    odds.miss = fraction(1 - share * (1 + extra));
    odds.miss2 = times(odds.miss, odds.miss);
    odds.miss4 = times(odds.miss2, odds.miss2);
    odds.miss8 = times(odds.miss4, odds.miss4);
  }
  return end;
}

export function roughScores(stockLeft: i32): void {
  const shapes = numberShapes();
  placeRings();
  const drawsEnd = listDraws(stockLeft);
  const zero = i16x8.splat(0);

  let heights: u64 = 0;
  for (let shape = 0; shape < shapes; shape++, heights = nextHeights(heights)) {
    let cards = 0;
    let takers = 0;
    for (let column = COLUMNS - 1; column >= 0; column--) {
      const height = heightIn(heights, column);
      const rank = rankAt(column, height);
      const played = ringRow(column, shape - strideOf(column));
      const row = PLAYS + rank * ROW;
      v128.store(row, i16x8.max_s(v128.load(row), v128.load(played)));
      v128.store(row, i16x8.max_s(v128.load(row, VECTOR), v128.load(played, VECTOR)), VECTOR);
      cards += height;
      takers |= load<i32>(TAKERS + rank * 4);
    }

    const odds = changetype<Odds>(ODDS_BY_HITS + popcnt(takers) * ODDS);
    const stuck = i16x8.splat(((WORST_SCORE - cards) * STROKE) as i16);
    const stuckFirst = i16x8.shuffle(stuck, zero, 0, 8, 8, 8, 8, 8, 8, 8);
    let low = zero;
    let high = zero;
    // Taking every run gives a first value; passing up the runs worth less than that gives a better one.
    for (let pass = 0; pass < 2; pass++) {
      let lowGain = zero;
      let highGain = zero;
      for (let address = DRAWS; address < drawsEnd; address += DRAW) {
        const draw = changetype<Draw>(address);
        lowGain = i16x8.add(lowGain, gainOver(low, draw, 0));
        highGain = i16x8.add(highGain, gainOver(high, draw, 1));
      }
      low = plusShare(plusShare(meanOf(lowGain, odds), low, odds.hit), stuckFirst, odds.miss);
      high = plusShare(meanOf(highGain, odds), high, odds.hit);
      // A miss leads to the lane before, so each lane gains a share of all those before it.
      high = plusShare(high, i16x8.shuffle(low, high, 7, 8, 9, 10, 11, 12, 13, 14), odds.miss);
      low = plusShare(low, i16x8.shuffle(zero, low, 7, 8, 9, 10, 11, 12, 13, 14), odds.miss);
      high = plusShare(high, i16x8.shuffle(low, high, 6, 7, 8, 9, 10, 11, 12, 13), odds.miss2);
      low = plusShare(low, i16x8.shuffle(zero, low, 6, 7, 8, 9, 10, 11, 12, 13), odds.miss2);
      high = plusShare(high, i16x8.shuffle(low, high, 4, 5, 6, 7, 8, 9, 10, 11), odds.miss4);
      low = plusShare(low, i16x8.shuffle(zero, low, 4, 5, 6, 7, 8, 9, 10, 11), odds.miss4);
      high = plusShare(high, low, odds.miss8);
      // So far a lane holds the value with one card more than its number.
      v128.store(RESULT, low);
      v128.store(RESULT, high, VECTOR);
      high = i16x8.shuffle(low, high, 7, 8, 9, 10, 11, 12, 13, 14);
      low = i16x8.shuffle(stuck, low, 7, 8, 9, 10, 11, 12, 13, 14);
    }
    if (shape == 0) {
      low = i16x8.add(stuck, i16x8.mul(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(STROKE as i16)));
      high = i16x8.add(low, i16x8.splat((8 * STROKE) as i16));
    }
    store<f32>(STANDING + shape * 4, (load<i16>(RESULT + (stockLeft - 1) * 2) as f32) / (STROKE as f32));

    for (let column = 0; column < COLUMNS; column++) {
      const followers = FOLLOWER_ROWS + rankAt(column, heightIn(heights, column) + 1) * 8;
      const below = load<usize>(followers);
      const above = load<usize>(followers, 4);
      const row = ringRow(column, shape);
      v128.store(row, i16x8.max_s(low, bestPlay(below, above, 0)));
      v128.store(row, i16x8.max_s(high, bestPlay(below, above, 1)), VECTOR);
    }
    for (let column = 0; column < COLUMNS; column++) {
      const row = PLAYS + rankAt(column, heightIn(heights, column)) * ROW;
      v128.store(row, zero);
      v128.store(row, zero, VECTOR);
    }
  }
}
