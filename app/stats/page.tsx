import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";
import { Statistics } from "@/components/stats/statistics";
import { words } from "@/lib/messages/words";

export const generateMetadata = (): Metadata => words.pageText.stats;

export default function StatsPage(): ReactNode {
  return (
    <PageFrame title={words.pageText.stats.title} path="/stats">
      <Statistics />
    </PageFrame>
  );
}
