import type { Metadata } from "next";
import type { ReactNode } from "react";
import { JoinForm } from "@/components/account/join-form";
import { PageFrame } from "@/components/site/page-frame";
import { t } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => ({ title: t("pages.link.title"), robots: { index: false } });

export default function LinkPage(): ReactNode {
  return (
    <PageFrame title={t("pages.link.title")} lead={t("pages.link.lead")}>
      <JoinForm />
    </PageFrame>
  );
}
