import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";
import { DEAL_NUMBER_RANGE } from "@/lib/engine/deal-number";
import { RULE_SETS } from "@/lib/engine/rules";

export default function NoSuchDeal(): ReactNode {
  return (
    <PageFrame
      title="No such deal"
      lead={`A deal number is ${DEAL_NUMBER_RANGE}, and its rules are one of: ${RULE_SETS.join(", ")}.`}
    >
      <a href="/" className="button primary">
        Back to the table
      </a>
    </PageFrame>
  );
}
