import { RANK_CODES } from "../../engine/card";
import type * as en from "../en";
import { aRank } from "./cards";
import { pluralRank } from "./grammar";

const AMOUNTS = ["cero", "un", "dos", "tres", "cuatro"];

export const countingText: typeof en.countingText = {
  label: "Por salir",
  rank: (rank) => RANK_CODES[rank].replace("T", "10"),
  spoken(counts) {
    const left = counts.flatMap((count, rank) =>
      count === 0 ? [] : count === 1 ? aRank(rank) : `${AMOUNTS[count]} ${pluralRank(rank)}`,
    );
    return `Cartas por salir: ${left.join(", ") || "ninguna"}`;
  },
};
