// Why one run beats another.
import { type Card, rankOf } from "../engine/card";
import type { Reason } from "../engine/reason";
import { aboutCard, aboutOther, aboutRank, rankLabel } from "./cards";
import { t } from "./t";

/** The values for a sentence about several cards of one rank. */
function aboutSeveral(card: Card): { rank: string; ranks: string } {
  const rank = rankLabel(rankOf(card));
  return { rank, ranks: t("rankPlural", { rank }) };
}

export function explainReason(reason: Reason): string {
  switch (reason.code) {
    case "missed-win":
    case "general":
      return t(`reasons.${reason.code}`);
    case "king-on-waste":
    case "empty-column":
    case "tall-column":
      return t(`reasons.${reason.code}`, aboutCard(reason.card));
    case "other-card":
      return t("reasons.other-card", { ...aboutCard(reason.card), ...aboutOther(reason.uncovers) });
    case "kept-link":
      return t("reasons.kept-link", { ...aboutCard(reason.card), ...aboutOther(reason.next) });
    case "longer-run":
      if (reason.played === 0) return t("reasons.drewEarly", reason);
      return reason.next === undefined
        ? t("reasons.longer-run", reason)
        : t("reasons.stoppedEarly", { ...aboutCard(reason.next), more: reason.better - reason.played });
    case "stranded":
      if (reason.takers > 0) return t("reasons.stranded", { ...reason, ...aboutSeveral(reason.card) });
      return t(reason.spent === undefined ? "reasons.leftBehind" : "reasons.lastTaker", aboutCard(reason.card));
    case "hard-card": {
      const { rank: takerRank, rankName: taker } = aboutRank(reason.rank);
      return t("reasons.hard-card", { ...aboutCard(reason.card), taker, takerRank });
    }
    case "set-up":
      return t("reasons.set-up", { ...reason, ...aboutRank(reason.rank) });
    case "short-supply":
      return reason.left === 1
        ? t("reasons.shortForOne", { ...reason, ...aboutCard(reason.card) })
        : t("reasons.short-supply", { ...reason, ...aboutSeveral(reason.card) });
  }
}
