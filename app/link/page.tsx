import type { Metadata } from "next";
import type { ReactNode } from "react";
import { JoinForm } from "@/components/account/join-form";
import { PageFrame } from "@/components/site/page-frame";
import { pageText } from "@/lib/messages/pages";

export const metadata: Metadata = { title: pageText.link.title, robots: { index: false } };

export default function LinkPage(): ReactNode {
  return (
    <PageFrame title={pageText.link.title} lead={pageText.link.lead}>
      <JoinForm />
    </PageFrame>
  );
}
