import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";
import { ReloadButton } from "@/components/site/reload-button";
import { t } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => ({ title: t("pages.offline.title"), robots: { index: false } });

/** The service worker shows this at the address of a page that it has not kept. */
export default function OfflinePage(): ReactNode {
  return (
    <PageFrame title={t("pages.offline.title")} lead={t("pages.offline.lead")}>
      <div className="flex flex-wrap gap-2">
        <ReloadButton />
        <a href="/" className="button">
          {t("site.backToTable")}
        </a>
      </div>
    </PageFrame>
  );
}
