import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";
import { pageText } from "@/lib/messages/pages";
import { siteText } from "@/lib/messages/site";

export const metadata: Metadata = { title: pageText.notFound.title };

export default function NotFound(): ReactNode {
  return (
    <PageFrame title={pageText.notFound.heading} lead={pageText.notFound.lead}>
      <a href="/" className="button primary">
        {siteText.backToTable}
      </a>
    </PageFrame>
  );
}
