// What the charts say to those who cannot see them.
import { formatNumber, formatScore } from "./format";

export const MARK_NAMES = { best: "Best", caddie: "Caddie", you: "You" };

export const chartText = {
  bar: (count: number, score: number): string => `${formatNumber(count)} at ${formatScore(score)}`,
  mark: (mark: keyof typeof MARK_NAMES, score: number): string => `${MARK_NAMES[mark]}: ${formatScore(score)}`,
  spoken: (label: string, facts: string[]): string => `${label}. ${facts.join(", ")}.`,
};
