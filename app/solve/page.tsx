import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";
import { SolveView } from "@/components/solve/solve-view";
import { solveText } from "@/lib/messages/solve";

export const metadata: Metadata = { title: solveText.title, description: solveText.description };

export default function SolvePage(): ReactNode {
  return (
    <PageFrame title={solveText.title} path="/solve" lead={solveText.lead}>
      <SolveView />
    </PageFrame>
  );
}
