// The strip that counts the unseen cards.
import { RANK_CODES } from "../../engine/card";
import { rankName } from "./cards";

/** In words, since "2 3s" is hard to follow by ear. */
const AMOUNTS = ["no", "one", "two", "three", "four"];

export const countingText = {
  label: "Unseen",
  rank: (rank: number): string => RANK_CODES[rank].replace("T", "10"),
  spoken(counts: readonly number[]): string {
    const left = counts.flatMap((count, rank) =>
      count === 0 ? [] : `${AMOUNTS[count]} ${rankName(rank)}${count > 1 ? "s" : ""}`,
    );
    return `Unseen cards: ${left.join(", ") || "none"}`;
  },
};
