import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";
import { SolveView } from "@/components/solve/solve-view";
import { words } from "@/lib/messages/words";

export const generateMetadata = (): Metadata => ({
  title: words.solveText.title,
  description: words.solveText.description,
});

export default function SolvePage(): ReactNode {
  return (
    <PageFrame title={words.solveText.title} path="/solve" lead={words.solveText.lead}>
      <SolveView />
    </PageFrame>
  );
}
