import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";
import { t } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => ({ title: t("pages.notFound.title") });

export default function NotFound(): ReactNode {
  return (
    <PageFrame isNotFound title={t("pages.notFound.heading")} lead={t("pages.notFound.lead")}>
      <a href="/" className="button primary">
        {t("site.backToTable")}
      </a>
    </PageFrame>
  );
}
