import type { BoardView, Slot } from "@/lib/engine/board-view";
import type { Card } from "@/lib/engine/card";
import { COLUMN_CARDS, COLUMN_COUNT, COLUMN_HEIGHT, STOCK_INDEX, STOCK_SIZE } from "@/lib/engine/layout";

const FANNED_CARDS = 4;

type Place = "column" | "waste" | "stock";

/** Where a card lies. Styles turn this into coordinates, and a change of it into flight. */
export interface Placement {
  slot: Slot;
  /** Null while it is face down. */
  card: Card | null;
  /** Where it was dealt, and returns to when its move is taken back. */
  home: Place;
  column: number;
  /** How many cards lay under it at home. */
  row: number;
  /** Its turn in the dealing. */
  dealt: number;
  place: Place;
  /** How many cards lie under it on the waste. */
  level: number;
  /** How far it is fanned out from the top of the waste. */
  fan: number;
  /** Under another card. */
  buried: boolean;
  /** Under so many that none of it shows. */
  covered: boolean;
}

function homeOf(slot: Slot): Pick<Placement, "home" | "column" | "row" | "dealt"> {
  if (slot >= STOCK_INDEX) return { home: "stock", column: 0, row: STOCK_INDEX + STOCK_SIZE - 1 - slot, dealt: slot };
  if (slot >= COLUMN_CARDS) return { home: "waste", column: 0, row: 0, dealt: slot };
  const [column, row] = [Math.floor(slot / COLUMN_HEIGHT), slot % COLUMN_HEIGHT];
  return { home: "column", column, row, dealt: row * COLUMN_COUNT + column };
}

/** Every card, always in the order of the slots, so that each keeps its element from move to move. */
export function placeCards({ cards, heights, waste, stockLeft }: BoardView): Placement[] {
  return cards.map((card, slot) => {
    const { home, column, row, dealt } = homeOf(slot);
    const level = waste.indexOf(slot);
    const place = level < 0 ? home : "waste";
    const height = { column: heights[column], stock: stockLeft, waste: waste.length }[place];
    const depth = height - 1 - (place === "waste" ? level : row);
    return {
      slot,
      card,
      home,
      column,
      row,
      dealt,
      place,
      level: Math.max(level, 0),
      fan: place === "waste" ? Math.min(depth, FANNED_CARDS - 1) : 0,
      buried: depth > 0,
      // The stock's bottom card gives the pile its thickness.
      covered: place === "waste" ? depth > FANNED_CARDS : place === "stock" && depth > 1 && row > 0,
    };
  });
}
