import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";
import { SolveView } from "@/components/solve/solve-view";

export const metadata: Metadata = {
  title: "Solve a deal",
  description:
    "Find out whether any Golf Solitaire deal can be won, its best score, and the route to it, under all three rule sets.",
};

export default function SolvePage(): ReactNode {
  return (
    <PageFrame
      title="Solve a deal"
      path="/solve"
      lead="From a real deck or another program. The answer is exact, and is worked out in your browser."
    >
      <SolveView />
    </PageFrame>
  );
}
