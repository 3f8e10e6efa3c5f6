import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";
import { words } from "@/lib/messages/words";

export default function NoSuchDeal(): ReactNode {
  return (
    <PageFrame {...words.pageText.noSuchDeal}>
      <a href="/" className="button primary">
        {words.siteText.backToTable}
      </a>
    </PageFrame>
  );
}
