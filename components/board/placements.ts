import type { Card } from "@/lib/engine/card";
import { COLUMN_CARDS, COLUMN_COUNT, COLUMN_HEIGHT, STOCK_INDEX } from "@/lib/engine/layout";
import { type Step, wastePile } from "@/lib/engine/replay";

const FANNED_CARDS = 4;

/** Where a card lies. Styles turn this into coordinates, and a change of it into flight. */
export interface Placement {
  card: Card;
  place: "column" | "waste" | "stock";
  /** Its column, or how far it is fanned out from the top of the waste. */
  across: number;
  /** Its row in a column, or its height in a pile. */
  level: number;
  /** Its turn in the dealing. */
  dealt: number;
  /** Under another card. */
  buried: boolean;
  /** Under so many that none of it shows. */
  covered: boolean;
}

/** All 52 cards, always in the layout's order, so that each keeps its element from move to move. */
export function placeCards(step: Step): Placement[] {
  const { layout, heights } = step.position;
  const waste = wastePile(step);
  return layout.map((card, index) => {
    const [column, row] = [Math.floor(index / COLUMN_HEIGHT), index % COLUMN_HEIGHT];
    const dealt = index < COLUMN_CARDS ? row * COLUMN_COUNT + column : index;
    const level = waste.indexOf(card);
    if (level >= 0) {
      const depth = waste.length - 1 - level;
      return {
        card,
        place: "waste",
        across: Math.min(depth, FANNED_CARDS - 1),
        level,
        dealt,
        buried: depth > 0,
        covered: depth > FANNED_CARDS,
      };
    }
    if (index >= STOCK_INDEX)
      return {
        card,
        place: "stock",
        across: 0,
        level: layout.length - 1 - index,
        dealt,
        buried: false,
        covered: false,
      };
    return {
      card,
      place: "column",
      across: column,
      level: row,
      dealt,
      buried: row < heights[column] - 1,
      covered: false,
    };
  });
}
