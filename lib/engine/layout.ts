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

export type LayoutProblem =
  | { code: "not-a-card"; text: string }
  | { code: "repeated"; card: Card }
  | { code: "missing"; card: Card; count: number };

export class LayoutError extends Error {
  override name = "LayoutError";

  constructor(readonly problem: LayoutProblem) {
    super(problem.code);
  }
}

export function layoutOf(cards: readonly Card[]): Layout {
  const seen = new Uint8Array(DECK_SIZE);
  for (const card of cards) {
    if (seen[card] === undefined) throw new LayoutError({ code: "not-a-card", text: String(card) });
    if (seen[card]) throw new LayoutError({ code: "repeated", card });
    seen[card] = 1;
  }
  if (cards.length < DECK_SIZE) throw new LayoutError({ code: "missing", card: seen.indexOf(0), count: cards.length });
  return cards as Layout;
}

export function parseLayout(text: string): Layout {
  const codes = text.match(/\S+/g) ?? [];
  return layoutOf(
    codes.map((code) => {
      const card = parseCard(code);
      if (card === null) throw new LayoutError({ code: "not-a-card", text: code.slice(0, 12) });
      return card;
    }),
  );
}

export const formatLayout = (layout: Layout): string => layout.map(formatCard).join(" ");

/** The card dealt to `column` at `row`, where row 0 is the most deeply buried. */
export const columnCard = (layout: Layout, column: number, row: number): Card => layout[column * COLUMN_HEIGHT + row];
