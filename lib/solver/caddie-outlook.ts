import { featuresOf, logistic, tightSpans } from "./caddie-features";
import { heightsIn, stockLeftIn, type View } from "./caddie-view";
import WEIGHTS from "./caddie-weights.json";
import { type Kernel, sharedKernel } from "./kernel";

/** The most steps spent on exact chances, a few tens of milliseconds. A count, not a clock, so that every machine plays alike. */
const EXACT_WORK = 3_000_000;
/** The share of the prize that a rough value keeps at each draw. */
const DISCOUNT = 0.6;

function kernelHolding(view: View): Kernel {
  const kernel = sharedKernel();
  kernel.loadColumns(view.rules, heightsIn(view), (column, row) => view.columns[column][row]);
  kernel.unseen.set(view.unseen);
  return kernel;
}

/** Whether the game is small enough for the caddie's chances to be exact. Once it is, it stays so. */
export const isExact = (view: View): boolean => kernelHolding(view).exports.exactWork() <= EXACT_WORK;

/** The kernel's exact chance or rough value of standing at each of these heights. */
export function standingValues(view: View, stops: readonly (readonly number[])[]): number[] {
  const kernel = kernelHolding(view);
  if (kernel.exports.exactWork() <= EXACT_WORK) kernel.exports.exactValues();
  else kernel.exports.roughValues(stockLeftIn(view), DISCOUNT);
  const shapeNumber = (heights: readonly number[]): number =>
    heights.reduceRight((number, height, column) => number * (view.columns[column].length + 1) + height, 0);
  return stops.map((heights) => kernel.standing[shapeNumber(heights)]);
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
