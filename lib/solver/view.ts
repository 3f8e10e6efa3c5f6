import { type Card, RANK_COUNT, rankOf } from "../engine/card";
import { COLUMNS, STOCK_INDEX } from "../engine/layout";
import { type ColumnMove, columnOf } from "../engine/move";
import { cardsInColumn, type Position } from "../engine/position";
import type { Rules } from "../engine/rules";

/** All that a player can know. The stock appears only as counts, so its order cannot reach the caddie. */
export interface View {
  readonly rules: Rules;
  /** Each column from buried to exposed. */
  readonly columns: readonly (readonly Card[])[];
  readonly waste: Card;
  /** By rank, how many cards are still in the stock. */
  readonly unseen: readonly number[];
}

export function countRanks(cards: readonly Card[]): number[] {
  const counts = new Array<number>(RANK_COUNT).fill(0);
  for (const card of cards) counts[rankOf(card)] += 1;
  return counts;
}

export function viewOf(position: Position): View {
  const unseen = countRanks(position.layout.slice(STOCK_INDEX + position.drawn));
  const columns = COLUMNS.map((column) => cardsInColumn(position, column));
  return { rules: position.rules, columns, waste: position.waste, unseen };
}

export const heightsIn = ({ columns }: View): number[] => columns.map(({ length }) => length);
export const stockLeftIn = ({ unseen }: View): number => unseen.reduce((sum, count) => sum + count, 0);

/** The cards that a legal run takes, in order, and the view that it leaves. */
export function afterRun(view: View, run: string): View & { taken: Card[] } {
  const columns = view.columns.map((cards) => [...cards]);
  const taken = [...run].map((move) => columns[columnOf(move as ColumnMove)].pop()!);
  return { ...view, columns, waste: taken.at(-1) ?? view.waste, taken };
}
