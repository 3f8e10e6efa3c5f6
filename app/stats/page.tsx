import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Progress } from "@/components/stats/progress";
import { ProgressFrame } from "@/components/stats/progress-frame";
import { texts } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => texts("pages.stats");

export default function StatsPage(): ReactNode {
  return (
    <ProgressFrame tab="/stats">
      <Progress />
    </ProgressFrame>
  );
}
