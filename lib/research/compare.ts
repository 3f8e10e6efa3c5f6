import type { Estimate } from "./intervals";
import type { PublishedFigure } from "./published";

/** Whether a published figure and ours differ by no more than sampling and its rounding can explain. */
export function agrees(published: PublishedFigure, ours: Estimate): boolean {
  const ourMargin = (ours.high - ours.low) / 2;
  // Their margin is ours scaled to their sample. Where they give no sample, their figure is taken as exact.
  const theirMargin = published.deals === null ? 0 : ourMargin * Math.sqrt(ours.deals / published.deals);
  const rounding = published.approximate ? 0.005 : 0;
  return Math.abs(published.value - ours.value) <= Math.hypot(ourMargin, theirMargin) + rounding;
}
