// Every column card needs a card of a neighbouring rank to go on: its taker.
import { RANK_COUNT } from "../../engine/card";
import { fits, type Rules } from "../../engine/rules";
import { countRanks, type View } from "../view";

export const RANKS = Array.from({ length: RANK_COUNT }, (_, rank) => rank);

export const takersOf = (rules: Rules, rank: number): number[] => RANKS.filter((waste) => fits(rules, waste, rank));

export interface Supply {
  /** Cards of the rank in the columns. */
  left: number;
  /** Cards that could still take one, in the columns or the stock. */
  takers: number;
  inStock: number;
}

/** By rank, on standing at these heights. The waste does not count, since a draw is about to cover it. */
export function supplyOf(view: View, heights: readonly number[]): Supply[] {
  const inColumns = countRanks(view.columns.flatMap((cards, column) => cards.slice(0, heights[column])));
  return RANKS.map((rank) => {
    const among = (counts: readonly number[]): number =>
      takersOf(view.rules, rank).reduce((sum, waste) => sum + counts[waste], 0);
    const inStock = among(view.unseen);
    return { left: inColumns[rank], takers: among(inColumns) + inStock, inStock };
  });
}

/** How many cards of the rank can never be played. */
export const shortfall = ({ left, takers }: Supply): number => Math.max(0, left - takers);
