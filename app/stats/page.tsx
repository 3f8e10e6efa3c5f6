import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";
import { Statistics } from "@/components/stats/statistics";

export const metadata: Metadata = {
  title: "Statistics",
  description: "Your wins, streaks and scores, by rule set and difficulty.",
};

export default function StatsPage(): ReactNode {
  return (
    <PageFrame title="Statistics" path="/stats">
      <Statistics />
    </PageFrame>
  );
}
