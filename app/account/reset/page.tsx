import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ResetForm } from "@/components/account/mailed-forms";
import { PageFrame } from "@/components/site/page-frame";
import { t, texts } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => texts("pages.reset");

export default function ResetPage(): ReactNode {
  return (
    <PageFrame title={t("pages.reset.title")}>
      <ResetForm />
    </PageFrame>
  );
}
