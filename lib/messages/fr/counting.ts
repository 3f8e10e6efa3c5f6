import { RANK_CODES } from "../../engine/card";
import type * as en from "../en";
import { rankCount } from "./grammar";

export const countingText: typeof en.countingText = {
  label: "Cachées",
  rank: (rank) => RANK_CODES[rank].replace("T", "10"),
  spoken(counts) {
    const left = counts.flatMap((count, rank) => (count === 0 ? [] : rankCount(count, rank)));
    return `Cartes cachées : ${left.join(", ") || "aucune"}`;
  },
};
