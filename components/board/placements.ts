import type { BoardView, Slot } from "@/lib/engine/board-view";
import type { Card } from "@/lib/engine/card";
import { COLUMN_CARDS, COLUMN_HEIGHT } from "@/lib/engine/layout";

const FANNED_CARDS = 4;

/** Where a card lies, in piles and places. `geometry.ts` turns this into pixels. */
export interface Placement {
  /** Null while it is face down. */
  card: Card | null;
  place: "column" | "waste" | "stock";
  column: number;
  row: number;
  /** How many cards lie under it on the waste. */
  level: number;
  /** How far it is fanned out from the top of the waste. */
  fan: number;
  /** Under another card. */
  isBuried: boolean;
  /** Face down, or under so many that none of it shows. */
  isHidden: boolean;
}

/** Every card, always in the order of the slots, so that each keeps its element from move to move. */
export function placeCards({ cards, heights, waste, status }: BoardView): Placement[] {
  return cards.map((card, slot: Slot) => {
    const [column, row, level] = [Math.floor(slot / COLUMN_HEIGHT), slot % COLUMN_HEIGHT, waste.indexOf(slot)];
    const place = level >= 0 ? "waste" : slot < COLUMN_CARDS ? "column" : "stock";
    const depth = place === "waste" ? waste.length - 1 - level : place === "column" ? heights[column] - 1 - row : 0;
    return {
      card,
      place,
      column,
      row,
      level,
      fan: Math.min(depth, FANNED_CARDS - 1),
      isBuried: depth > 0,
      isHidden: card === null || (place === "waste" && depth > FANNED_CARDS && status !== "won"),
    };
  });
}
