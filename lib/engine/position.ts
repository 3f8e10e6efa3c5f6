import { type Card, rankOf } from "./card";
import { COLUMN_HEIGHT, COLUMNS, columnCard, type Layout, STOCK_INDEX, STOCK_SIZE, WASTE_INDEX } from "./layout";
import { fits, type Rules } from "./rules";

export interface Position {
  readonly rules: Rules;
  readonly layout: Layout;
  /** Cards left in each column. */
  readonly heights: readonly number[];
  /** Cards taken from the stock. */
  readonly drawn: number;
  /** The waste's top card. */
  readonly waste: Card;
}

export const STATUSES = ["playing", "won", "lost"] as const;
export type Status = (typeof STATUSES)[number];

export const PAR = 5;

export function startPosition(rules: Rules, layout: Layout): Position {
  return { rules, layout, heights: COLUMNS.map(() => COLUMN_HEIGHT), drawn: 0, waste: layout[WASTE_INDEX] };
}

export function exposedCard({ layout, heights }: Position, column: number): Card | null {
  return heights[column] > 0 ? columnCard(layout, column, heights[column] - 1) : null;
}

/** What is left of a column, from buried to exposed. */
export function cardsInColumn({ layout, heights }: Position, column: number): Card[] {
  return Array.from({ length: heights[column] }, (_, row) => columnCard(layout, column, row));
}

export function canPlay(position: Position, column: number): boolean {
  const card = exposedCard(position, column);
  return card !== null && fits(position.rules, rankOf(position.waste), rankOf(card));
}

export const playableColumns = (position: Position): number[] => COLUMNS.filter((column) => canPlay(position, column));
export const cardsLeft = ({ heights }: Position): number => heights.reduce((sum, height) => sum + height, 0);
export const stockLeft = ({ drawn }: Position): number => STOCK_SIZE - drawn;

export function statusOf(position: Position): Status {
  if (cardsLeft(position) === 0) return "won";
  return stockLeft(position) === 0 && playableColumns(position).length === 0 ? "lost" : "playing";
}

/** Cards left in the columns or, once they are clear, minus the stock left. Lower is better. */
export const scoreOf = (position: Position): number => cardsLeft(position) || position.drawn - STOCK_SIZE;

/** The position after playing a column's exposed card, or null if it does not fit. */
export function playColumn(position: Position, column: number): Position | null {
  if (!canPlay(position, column)) return null;
  const heights = [...position.heights];
  heights[column] -= 1;
  return { ...position, heights, waste: columnCard(position.layout, column, heights[column]) };
}

/** The position after a draw, or null if the stock is empty. */
export function drawCard(position: Position): Position | null {
  if (stockLeft(position) === 0) return null;
  return { ...position, drawn: position.drawn + 1, waste: position.layout[STOCK_INDEX + position.drawn] };
}
