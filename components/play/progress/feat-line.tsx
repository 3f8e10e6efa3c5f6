import type { ReactNode } from "react";
import type { Feat } from "@/lib/client/feat";
import { t } from "@/lib/messages/t";

export function FeatLine({ feat, isRelaxed }: { feat: Feat | null; isRelaxed: boolean }): ReactNode {
  // Relaxed play has no score in sight.
  if (!feat || (isRelaxed && feat.code === "best-score")) return null;
  return <p className="feat">{feat.code === "wins-today" ? t("feat.wins-today", feat) : t(`feat.${feat.code}`)}</p>;
}
