import type * as en from "../en";
import { RANK_CODES } from "../../engine/card";
import { indefinite, RANK_PLURALS, RANK_WORDS } from "./grammar";

const AMOUNTS = ["keine", "eine", "zwei", "drei", "vier"];

const amountOf = (count: number, rank: number): string =>
  count === 1 ? `${indefinite(rank, "nominative")} ${RANK_WORDS[rank]}` : `${AMOUNTS[count]} ${RANK_PLURALS[rank]}`;

export const countingText: typeof en.countingText = {
  label: "Verdeckt",
  rank: (rank) => RANK_CODES[rank].replace("T", "10"),
  spoken(counts) {
    const left = counts.flatMap((count, rank) => (count === 0 ? [] : amountOf(count, rank)));
    return `Verdeckte Karten: ${left.join(", ") || "keine"}`;
  },
};
