import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";
import { Statistics } from "@/components/stats/statistics";
import { pageText } from "@/lib/messages/pages";

export const metadata: Metadata = pageText.stats;

export default function StatsPage(): ReactNode {
  return (
    <PageFrame title={pageText.stats.title} path="/stats">
      <Statistics />
    </PageFrame>
  );
}
