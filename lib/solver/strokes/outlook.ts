// The score to expect from standing at a shape, about to draw, with the best play that never sees the stock's order.
import { type Kernel, kernelHolding } from "../kernel";
import { stockLeftIn, type View } from "../view";
import { shortfall, type Supply, supplyOf } from "./supply";
import WEIGHTS from "./weights.json";

type Heights = readonly number[];

/** The most steps spent on exact scores. A count, not a clock, so that every machine plays alike. */
const EXACT_WORK = 2_000_000;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const isExact = (view: View): boolean =>
  stockLeftIn(view) === 0 || kernelHolding(view).exports.exactWork() <= EXACT_WORK;

const scoresAt = (kernel: Kernel, stops: readonly Heights[]): number[] =>
  stops.map((heights) => kernel.exports.WORST_SCORE.value - kernel.standingAt(heights));

/** Scores as if draws were independent. They rank stops well, but are off as figures. */
export function roughScores(view: View, stops: readonly Heights[]): number[] {
  const kernel = kernelHolding(view);
  kernel.exports.roughScores(stockLeftIn(view));
  return scoresAt(kernel, stops);
}

/** The inputs of the linear model that corrects a rough score. Most tell how far a real stock could run short. */
export function featuresOf(view: View, heights: Heights, roughScore: number): number[] {
  const supply = supplyOf(view, heights);
  const overRanks = (measure: (rank: Supply) => number): number => sum(supply.map(measure)) / 10;
  const [rough, stock] = [roughScore / 10, stockLeftIn(view) / 16];
  return [
    ...[1, rough, rough * rough, stock, stock * rough],
    ...[view.rules === "queens" ? stock : 0, view.rules === "wrap" ? stock : 0],
    sum(heights) / 10,
    sum(heights.map((height) => height * height)) / 50,
    overRanks(shortfall),
    overRanks(({ left }) => left * left),
    overRanks(({ left, takers }) => (left * left) / Math.max(takers, 1)),
    overRanks(({ left, takers, inStock }) => (left * (takers - inStock)) / 4),
    overRanks(({ left, inStock }) => (inStock === 0 ? left : 0)),
    overRanks(({ left, inStock }) => Math.max(0, left - inStock)),
  ];
}

export function expectedScores(view: View, stops: readonly Heights[]): number[] {
  const stockLeft = stockLeftIn(view);
  if (stockLeft === 0) return stops.map(sum);
  if (isExact(view)) {
    const kernel = kernelHolding(view);
    kernel.exports.exactValues(true);
    return scoresAt(kernel, stops);
  }
  return roughScores(view, stops).map((rough, stop) => {
    if (sum(stops[stop]) === 0) return -stockLeft;
    const correction = sum(featuresOf(view, stops[stop], rough).map((feature, index) => feature * WEIGHTS[index]));
    // A win now needs at least one more draw.
    return Math.max(rough + correction, 1 - stockLeft);
  });
}
