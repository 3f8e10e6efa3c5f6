import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ResetForm } from "@/components/account/mailed-forms";
import { PageFrame } from "@/components/site/page-frame";
import { words } from "@/lib/messages/words";

export const generateMetadata = (): Metadata => words.pageText.reset;

export default function ResetPage(): ReactNode {
  return (
    <PageFrame title={words.pageText.reset.title}>
      <ResetForm />
    </PageFrame>
  );
}
