import { type Card, rankOf } from "../engine/card";
import { COLUMN_COUNT, COLUMN_HEIGHT } from "../engine/layout";
import type { Random } from "../engine/random";
import type { Rules } from "../engine/rules";
import { NEIGHBOURS, type Neighbours, NO_RANK, RANK_SLOTS } from "./rank-table";

const SLOTS = COLUMN_HEIGHT + 1;

/** The lowest column in a non-empty bit mask of columns. */
export const firstColumn = (mask: number): number => 31 - Math.clz32(mask & -mask);

export const isSingle = (mask: number): boolean => (mask & (mask - 1)) === 0;

export function randomColumn(mask: number, random: Random): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count += 1;
  for (let skipped = random(count); skipped > 0; skipped--) mask &= mask - 1;
  return firstColumn(mask);
}

/** The seven columns as ranks, changed in place so that a search allocates nothing. */
export class Columns {
  readonly heights = new Uint8Array(COLUMN_COUNT);
  cardsLeft = 0;
  /** The rank that each column shows at each height. */
  private readonly ranks = new Uint8Array(COLUMN_COUNT * SLOTS).fill(NO_RANK);
  /** By rank, a bit mask of the columns showing it. */
  private readonly showing = new Uint8Array(RANK_SLOTS);
  private neighbours: Neighbours = NEIGHBOURS.strict;

  load(rules: Rules, heights: readonly number[], cardAt: (column: number, row: number) => Card): void {
    this.neighbours = NEIGHBOURS[rules];
    this.showing.fill(0);
    this.cardsLeft = 0;
    heights.forEach((height, column) => {
      for (let row = 0; row < height; row++) this.ranks[column * SLOTS + row + 1] = rankOf(cardAt(column, row));
      this.heights[column] = height;
      this.showing[this.ranks[column * SLOTS + height]] |= 1 << column;
      this.cardsLeft += height;
    });
  }

  /** A bit mask of the columns that can be played on this waste rank. */
  playable(waste: number): number {
    return this.showing[this.neighbours.below[waste]] | this.showing[this.neighbours.above[waste]];
  }

  /** Removes a column's exposed card and gives its rank. */
  take(column: number): number {
    const slot = column * SLOTS + this.heights[column]--;
    this.showing[this.ranks[slot]] ^= 1 << column;
    this.showing[this.ranks[slot - 1]] ^= 1 << column;
    this.cardsLeft -= 1;
    return this.ranks[slot];
  }

  putBack(column: number): void {
    const slot = column * SLOTS + ++this.heights[column];
    this.showing[this.ranks[slot]] ^= 1 << column;
    this.showing[this.ranks[slot - 1]] ^= 1 << column;
    this.cardsLeft += 1;
  }

  /** Of the playable columns, those that start the longest run, seeing at most `sight` cards of each. */
  longestStarts(playable: number, sight: number): number {
    let longest = 0;
    let tied = 0;
    for (let mask = playable; mask !== 0; mask &= mask - 1) {
      const length = this.longestRunFrom(firstColumn(mask), sight);
      if (length > longest) tied = 0;
      longest = Math.max(longest, length);
      if (length === longest) tied |= mask & -mask;
    }
    return tied;
  }

  private longestRunFrom(column: number, sight: number): number {
    if (sight === 1) return 1;
    let longest = 0;
    for (let mask = this.playable(this.take(column)); mask !== 0; mask &= mask - 1) {
      longest = Math.max(longest, this.longestRunFrom(firstColumn(mask), sight - 1));
    }
    this.putBack(column);
    return longest + 1;
  }
}
