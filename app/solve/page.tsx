import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";
import { SolveView } from "@/components/solve/solve-view";
import { t } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => ({
  title: t("solve.title"),
  description: t("solve.description"),
});

export default function SolvePage(): ReactNode {
  return (
    <PageFrame title={t("solve.title")} path="/solve" lead={t("solve.lead")}>
      <SolveView />
    </PageFrame>
  );
}
