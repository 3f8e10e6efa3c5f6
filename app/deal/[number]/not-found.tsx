import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";
import { MAX_DEAL_NUMBER } from "@/lib/engine/deal-number";
import { RULE_SETS } from "@/lib/engine/rules";
import { t, texts } from "@/lib/messages/t";

export default function NoSuchDeal(): ReactNode {
  return (
    <PageFrame
      isNotFound
      {...texts("pages.noSuchDeal", { highest: String(MAX_DEAL_NUMBER), ruleSets: RULE_SETS.join(", ") })}
    >
      <a href="/" className="button primary">
        {t("site.backToTable")}
      </a>
    </PageFrame>
  );
}
