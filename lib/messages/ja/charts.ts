import type * as en from "../en";
import { formatNumber, formatScore } from "./format";

export const MARK_NAMES: typeof en.MARK_NAMES = { best: "最善", caddie: "キャディ", you: "あなた" };

export const chartText: typeof en.chartText = {
  bar: (count, score) => `スコア${formatScore(score)}が${formatNumber(count)}件`,
  mark: (mark, score) => `${MARK_NAMES[mark]}：${formatScore(score)}`,
  spoken: (label, facts) => `${label}。${facts.join("、")}。`,
};
