import { kernelHolding } from "../kernel";
import { stockLeftIn, type View } from "../view";
import { featuresOf, logistic, tightSpans } from "./features";
import WEIGHTS from "./weights.json";

/** The most steps spent on exact chances, a few tens of milliseconds. A count, not a clock, so that every machine plays alike. */
const EXACT_WORK = 3_000_000;
/** The share of the prize that a rough value keeps at each draw. */
const DISCOUNT = 0.6;

/** Whether the game is small enough for the caddie's chances to be exact. Once it is, it stays so. */
export const isExact = (view: View): boolean => kernelHolding(view).exports.exactWork() <= EXACT_WORK;

/** The kernel's exact chance or rough value of standing at each of these heights. */
export function standingValues(view: View, stops: readonly (readonly number[])[]): number[] {
  const kernel = kernelHolding(view);
  if (kernel.exports.exactWork() <= EXACT_WORK) kernel.exports.exactValues(false);
  else kernel.exports.roughValues(stockLeftIn(view), DISCOUNT);
  return stops.map((heights) => kernel.standingAt(heights));
}

/** The chance of winning after stopping to draw at each of these heights. */
export function standingChances(view: View, stops: readonly (readonly number[])[]): number[] {
  const spans = stops.map((heights) => tightSpans(view, heights));
  if (spans.every((counts) => counts === null)) return stops.map(() => 0);
  const exact = isExact(view);
  return standingValues(view, stops).map((value, stop) => {
    const counts = spans[stop];
    if (counts === null || value === 0) return 0;
    // Sums of thirds and sevenths can round to just over one.
    if (exact || value >= 1) return Math.min(value, 1);
    return logistic(WEIGHTS[view.rules], featuresOf(view, stops[stop], value, counts));
  });
}
