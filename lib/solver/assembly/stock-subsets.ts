// Every collection of cards that the stock can still come down to, and the draws that lead from one to another.
//
// Two cards are set apart, and the four lanes of a vector hold the cases without them, with the first, with the second
// and with both. A "subset" is a choice among the other cards, where cards of one rank are alike.

import { RANKS, STOCK_SIZE, VECTOR } from "./board";
import { unseenOf } from "./standing";

@unmanaged
export class Draw {
  /** Byte offset of the vector for the subset that the draw leaves. */
  leaves: i32;
  rank: i32;
  copies: f32;
}

export const DRAW = offsetof<Draw>() as i32;
export const MAX_SUBSETS = 1024;
/** Each subset's draws, in order of subset size, so that neighbours do not wait on each other. */
export const DRAWS = memory.data(MAX_SUBSETS * RANKS * DRAW, 4);

@unmanaged
export class Subset {
  /** By lane, one over the number of cards. */
  share: v128;
  /** Byte offset of its vector in a row. */
  offset: i32;
  drawsEnd: usize;
  size: f32;
}

export const SUBSET = 2 * VECTOR;
export const SUBSETS = memory.data(MAX_SUBSETS * SUBSET, VECTOR);

const OTHERS = memory.data(RANKS);
const LANE_RANKS = memory.data(2);

/** The rank of the first or second card set apart. It is 13, which feeds nothing, when the stock lacks one. */
export function laneRank(which: i32): i32 {
  return load<u8>(LANE_RANKS + which);
}

function othersOf(rank: i32): i32 {
  return load<u8>(OTHERS + rank);
}

/** Sets two cards apart, the scarcest first since that shrinks the rest most, and counts the subsets. */
export function countSubsets(): i32 {
  for (let rank = 0; rank < RANKS; rank++) store<u8>(OTHERS + rank, unseenOf(rank));
  for (let which = 0; which < 2; which++) {
    let scarcest = RANKS;
    for (let rank = 0; rank < RANKS; rank++) {
      if (othersOf(rank) > 0 && (scarcest == RANKS || othersOf(rank) < othersOf(scarcest))) scarcest = rank;
    }
    store<u8>(LANE_RANKS + which, scarcest);
    if (scarcest < RANKS) store<u8>(OTHERS + scarcest, othersOf(scarcest) - 1);
  }
  let count = 1;
  for (let rank = 0; rank < RANKS; rank++) count *= othersOf(rank) + 1;
  return count;
}

function sizeOf(index: i32): i32 {
  let size = 0;
  for (let rank = 0; index > 0; index /= othersOf(rank++) + 1) size += index % (othersOf(rank) + 1);
  return size;
}

export function listSubsets(count: i32): void {
  let subsetAddress = SUBSETS;
  let drawAddress = DRAWS;
  for (let size = 0; size <= STOCK_SIZE && subsetAddress < SUBSETS + count * SUBSET; size++) {
    for (let index = 0; index < count; index++) {
      if (sizeOf(index) != size) continue;
      for (let rank = 0, stride = 1; rank < RANKS; stride *= othersOf(rank++) + 1) {
        const copies = (index / stride) % (othersOf(rank) + 1);
        if (copies == 0) continue;
        const draw = changetype<Draw>(drawAddress);
        draw.leaves = (index - stride) * VECTOR;
        draw.rank = rank;
        draw.copies = copies as f32;
        drawAddress += DRAW;
      }
      const subset = changetype<Subset>(subsetAddress);
      const cards = size as f32;
      subset.share = f32x4.div(f32x4.splat(1), f32x4(max<f32>(cards, 1), cards + 1, cards + 1, cards + 2));
      subset.size = cards;
      subset.offset = index * VECTOR;
      subset.drawsEnd = drawAddress;
      subsetAddress += SUBSET;
    }
  }
}
