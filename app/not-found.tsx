import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";
import { words } from "@/lib/messages/words";

export const generateMetadata = (): Metadata => ({ title: words.pageText.notFound.title });

export default function NotFound(): ReactNode {
  return (
    <PageFrame title={words.pageText.notFound.heading} lead={words.pageText.notFound.lead}>
      <a href="/" className="button primary">
        {words.siteText.backToTable}
      </a>
    </PageFrame>
  );
}
