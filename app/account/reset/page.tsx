import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ResetForm } from "@/components/account/mailed-forms";
import { PageFrame } from "@/components/site/page-frame";
import { pageText } from "@/lib/messages/pages";

export const metadata: Metadata = pageText.reset;

export default function ResetPage(): ReactNode {
  return (
    <PageFrame title={pageText.reset.title}>
      <ResetForm />
    </PageFrame>
  );
}
