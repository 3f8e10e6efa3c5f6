import type * as en from "../en";
import { RANK_CODES } from "../../engine/card";
import { cardCount, rankName } from "./cards";

export const countingText: typeof en.countingText = {
  label: "未出",
  rank: (rank) => RANK_CODES[rank].replace("T", "10"),
  spoken(counts) {
    const left = counts.flatMap((count, rank) => (count === 0 ? [] : `${rankName(rank)}が${cardCount(count)}`));
    return `まだ見えていないカード：${left.join("、") || "なし"}`;
  },
};
