import type * as en from "../en";
import { formatNumber, formatScore } from "./format";

export const MARK_NAMES: typeof en.MARK_NAMES = { best: "Optimum", caddie: "Caddie", you: "Du" };

export const chartText: typeof en.chartText = {
  bar: (count, score) => `${formatNumber(count)}-mal Score ${formatScore(score)}`,
  mark: (mark, score) => `${MARK_NAMES[mark]}: ${formatScore(score)}`,
  spoken: (label, facts) => `${label}. ${facts.join(", ")}.`,
};
