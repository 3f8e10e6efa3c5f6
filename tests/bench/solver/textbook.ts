import { RANK_COUNT, rankOf } from "@/lib/engine/card";
import {
  COLUMN_CARDS,
  COLUMN_COUNT,
  COLUMN_HEIGHT,
  type Layout,
  STOCK_INDEX,
  STOCK_SIZE,
  WASTE_INDEX,
} from "@/lib/engine/layout";
import { fits, type Rules } from "@/lib/engine/rules";

/** The textbook solver that speeds are stated against: depth-first search with a set of dead positions. */
export function textbookVerdict(rules: Rules, layout: Layout): boolean {
  const ranks = layout.map(rankOf);
  const heights = new Array<number>(COLUMN_COUNT).fill(COLUMN_HEIGHT);
  const dead = new Set<number>();

  function wins(cardsLeft: number, drawn: number, waste: number): boolean {
    if (cardsLeft === 0) return true;
    let key = drawn * RANK_COUNT + waste;
    for (const height of heights) key = key * (COLUMN_HEIGHT + 1) + height;
    if (dead.has(key)) return false;

    for (let column = 0; column < COLUMN_COUNT; column++) {
      if (heights[column] === 0) continue;
      const rank = ranks[column * COLUMN_HEIGHT + heights[column] - 1];
      if (!fits(rules, waste, rank)) continue;
      heights[column] -= 1;
      if (wins(cardsLeft - 1, drawn, rank)) return true;
      heights[column] += 1;
    }
    if (drawn < STOCK_SIZE && wins(cardsLeft, drawn + 1, ranks[STOCK_INDEX + drawn])) return true;
    dead.add(key);
    return false;
  }

  return wins(COLUMN_CARDS, 0, ranks[WASTE_INDEX]);
}
