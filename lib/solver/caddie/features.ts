import { RANK_COUNT, rankOf } from "../../engine/card";
import { fits } from "../../engine/rules";
import { stockLeftIn, type View } from "../view";

/** Slacks from 0 up to this, exclusive, are counted. */
const TIGHT = 5;

/**
 * Counts the tight spans by slack, or gives null if one is short and the game cannot be won. A span is ranks two apart,
 * which compete for the cards between them; its slack is the cards that could feed it less the cards in it.
 */
export function tightSpans(view: View, heights: readonly number[]): number[] | null {
  const targets = new Array<number>(RANK_COUNT).fill(0);
  heights.forEach((height, column) => {
    for (let row = 0; row < height; row++) targets[rankOf(view.columns[column][row])] += 1;
  });
  const feeders = (feeder: number, rank: number): number =>
    fits(view.rules, feeder, rank) ? targets[feeder] + view.unseen[feeder] : 0;

  const counts = new Array<number>(TIGHT).fill(0);
  for (let first = 0; first < RANK_COUNT; first++) {
    let slack = feeders((first + RANK_COUNT - 1) % RANK_COUNT, first);
    for (let rank = first, length = 1; length < RANK_COUNT && targets[rank] > 0; length++) {
      const [between, next] = [(rank + 1) % RANK_COUNT, (rank + 2) % RANK_COUNT];
      slack += feeders(between, rank) - targets[rank];
      if (slack < 0) return null;
      if (slack < TIGHT) counts[slack] += 1;
      if (!fits(view.rules, between, rank) || !fits(view.rules, between, next)) break;
      rank = next;
    }
  }
  return counts;
}

/** The inputs of the model that turns a rough value into a chance, for standing at these heights. */
export function featuresOf(view: View, heights: readonly number[], roughValue: number, spans: number[]): number[] {
  const logValue = Math.log(roughValue) / 10;
  const stock = stockLeftIn(view) / 16;
  const cards = heights.reduce((sum, height) => sum + height, 0) / 35;
  const open = heights.filter((height) => height > 0).length / 7;
  const tightness = spans.map(Math.log1p);
  return [1, logValue, stock, cards, open, logValue * stock, stock * stock, ...tightness];
}

export function logistic(weights: readonly number[], features: readonly number[]): number {
  return 1 / (1 + Math.exp(-features.reduce((sum, feature, index) => sum + feature * weights[index], 0)));
}
