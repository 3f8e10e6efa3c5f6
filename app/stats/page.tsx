import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";
import { Statistics } from "@/components/stats/statistics";
import { t, texts } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => texts("pages.stats");

export default function StatsPage(): ReactNode {
  return (
    <PageFrame title={t("pages.stats.title")} path="/stats">
      <Statistics />
    </PageFrame>
  );
}
