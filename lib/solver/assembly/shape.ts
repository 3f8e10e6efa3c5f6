/**
 * Seven heights that the search has reached. Reaching them earlier is never worse, since a draw is always allowed, so
 * one record stands for every waste card and stock position.
 */
@unmanaged
export class Shape {
  /** By rank, the earliest time at which a card of that rank could be played next. */
  times: v128;
  heights: u64;
  number: i32;
  /** How unpromising the shape looks, from 0 to MAX_COST. */
  cost: i32;

  timeFor(rank: i32): i32 {
    return load<i8>(changetype<usize>(this) + rank);
  }
}

export const SHAPE = offsetof<Shape>() as i32;
export const MAX_COST = 255;

export function shapeAt(address: usize): Shape {
  return changetype<Shape>(address);
}
