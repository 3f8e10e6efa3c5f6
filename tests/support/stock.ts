import { layoutOf, STOCK_INDEX } from "@/lib/engine/layout";
import { cardsLeft, drawCard, playableColumns, playColumn, type Position } from "@/lib/engine/position";

export const stockOf = ({ layout, drawn }: Position) => layout.slice(STOCK_INDEX + drawn);

export const withStock = (position: Position, stock: number[]) => ({
  ...position,
  layout: layoutOf([...position.layout.slice(0, STOCK_INDEX + position.drawn), ...stock]),
});

/** Plain expectimax on the engine's positions, sharing nothing with the solver: the score to expect on stopping here. */
export function scoreOnStopping(position: Position, known = new Map<string, number>()): number {
  function bestAt(at: Position): number {
    const key = `${at.heights} ${at.waste} ${stockOf(at).sort()}`;
    if (!known.has(key)) {
      const plays = playableColumns(at).map((column) => bestAt(playColumn(at, column)!));
      known.set(key, Math.min(scoreOnStopping(at, known), ...plays));
    }
    return known.get(key)!;
  }
  const stock = stockOf(position);
  if (cardsLeft(position) === 0 || stock.length === 0) return cardsLeft(position) - stock.length;
  const draws = stock.map((card) => drawCard(withStock(position, [card, ...stock.filter((other) => other !== card)]))!);
  return draws.reduce((sum, drawn) => sum + bestAt(drawn), 0) / draws.length;
}
