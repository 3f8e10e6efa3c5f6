import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";
import { pageText } from "@/lib/messages/pages";
import { siteText } from "@/lib/messages/site";

export default function NoSuchDeal(): ReactNode {
  return (
    <PageFrame {...pageText.noSuchDeal}>
      <a href="/" className="button primary">
        {siteText.backToTable}
      </a>
    </PageFrame>
  );
}
