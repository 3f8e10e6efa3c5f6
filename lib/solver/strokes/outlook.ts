// The score to expect from standing at a shape, about to draw, with the best play that never sees the stock's order.
import { kernelHolding } from "../kernel";
import { stockLeftIn, type View } from "../view";

type Heights = readonly number[];

/** The most steps spent on exact scores. A count, not a clock, so that every machine plays alike. */
const EXACT_WORK = 1_500_000;

export const isExact = (view: View): boolean =>
  stockLeftIn(view) === 0 || kernelHolding(view).exports.exactWork() <= EXACT_WORK;

export function expectedScores(view: View, stops: readonly Heights[]): number[] {
  const stockLeft = stockLeftIn(view);
  if (stockLeft === 0) return stops.map((heights) => heights.reduce((sum, height) => sum + height, 0));
  const kernel = kernelHolding(view);
  if (isExact(view)) kernel.exports.exactValues(true);
  else kernel.exports.roughScores(stockLeft, 0.5);
  return stops.map((heights) =>
    heights.every((height) => height === 0)
      ? -stockLeft
      : kernel.exports.WORST_SCORE.value - kernel.standingAt(heights),
  );
}
