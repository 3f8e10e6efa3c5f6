import type { Metadata } from "next";
import type { ReactNode } from "react";
import { JoinForm } from "@/components/account/join-form";
import { PageFrame } from "@/components/site/page-frame";
import { words } from "@/lib/messages/words";

export const generateMetadata = (): Metadata => ({ title: words.pageText.link.title, robots: { index: false } });

export default function LinkPage(): ReactNode {
  return (
    <PageFrame title={words.pageText.link.title} lead={words.pageText.link.lead}>
      <JoinForm />
    </PageFrame>
  );
}
