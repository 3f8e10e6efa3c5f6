// What a rule set allows, and which cards are still to come.
import { ACE, KING } from "../engine/card";
import type { Rules } from "../engine/rules";
import { aboutRank, whatFits } from "./cards";
import { sentences, withCommas } from "./formats";
import { t } from "./t";

export function ruleSummary(rules: Rules): string {
  const fits = whatFits(rules, KING);
  return sentences(
    fits ? t("ruleSummary.king", { fits }) : t("ruleSummary.kingTakesNothing"),
    t("ruleSummary.ace", { fits: whatFits(rules, ACE)! }),
  );
}

/** In words, since "2 3s" is hard to follow by ear. */
const AMOUNTS = ["one", "two", "three", "four"] as const;

/** `counts` has the number of unseen cards of each rank. */
export function speakUnseen(counts: readonly number[]): string {
  const left = counts.flatMap((count, rank) => {
    const about = aboutRank(rank);
    return count === 0 ? [] : t(`counting.${AMOUNTS[count - 1]}`, { ...about, ranks: t("rankPlural", about) });
  });
  return t("counting.spoken", { cards: withCommas(left) || t("counting.none") });
}
