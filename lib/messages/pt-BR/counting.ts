import { RANK_CODES } from "../../engine/card";
import type * as en from "../en";
import { aRank } from "./cards";
import { isFeminine, pluralRank } from "./grammar";

const AMOUNTS = ["zero", "um", "dois", "três", "quatro"];

function several(count: number, rank: number): string {
  const name = pluralRank(rank);
  // "Dois" agrees with its noun.
  return `${count === 2 && (isFeminine(rank) || name.startsWith("cartas")) ? "duas" : AMOUNTS[count]} ${name}`;
}

export const countingText: typeof en.countingText = {
  label: "Faltam",
  rank: (rank) => RANK_CODES[rank].replace("T", "10"),
  spoken(counts) {
    const left = counts.flatMap((count, rank) => (count === 0 ? [] : count === 1 ? aRank(rank) : several(count, rank)));
    return `Cartas que faltam sair: ${left.join(", ") || "nenhuma"}`;
  },
};
