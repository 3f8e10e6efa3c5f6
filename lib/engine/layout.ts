import { type Card, DECK_SIZE, formatCard, parseCard } from "./card";

export const COLUMN_COUNT = 7;
export const COLUMN_HEIGHT = 5;
export const COLUMN_CARDS = COLUMN_COUNT * COLUMN_HEIGHT;
export const WASTE_INDEX = COLUMN_CARDS;
export const STOCK_INDEX = WASTE_INDEX + 1;
export const STOCK_SIZE = DECK_SIZE - STOCK_INDEX;

/** The columns, counted from 0. */
export const COLUMNS: readonly number[] = Array.from({ length: COLUMN_COUNT }, (_, column) => column);

declare const checked: unique symbol;

/** 52 different cards: each column from buried to exposed, the waste card, then the stock in draw order. */
export type Layout = readonly Card[] & { readonly [checked]: true };

export class LayoutError extends Error {
  override name = "LayoutError";
}

export function layoutOf(cards: readonly Card[]): Layout {
  const seen = new Uint8Array(DECK_SIZE);
  for (const card of cards) {
    if (seen[card] === undefined) throw new LayoutError(`${card} is not a card`);
    if (seen[card]) throw new LayoutError(`${formatCard(card)} appears twice`);
    seen[card] = 1;
  }
  if (cards.length < DECK_SIZE) {
    const missing = formatCard(seen.indexOf(0));
    throw new LayoutError(`a layout has ${DECK_SIZE} cards, not ${cards.length}: ${missing} is missing`);
  }
  return cards as Layout;
}

export function parseLayout(text: string): Layout {
  const codes = text.match(/\S+/g) ?? [];
  return layoutOf(
    codes.map((code) => {
      const card = parseCard(code);
      if (card === null) throw new LayoutError(`${JSON.stringify(code.slice(0, 12))} is not a card`);
      return card;
    }),
  );
}

export const formatLayout = (layout: Layout): string => layout.map(formatCard).join(" ");

/** The card dealt to `column` at `row`, where row 0 is the most deeply buried. */
export const columnCard = (layout: Layout, column: number, row: number): Card => layout[column * COLUMN_HEIGHT + row];
