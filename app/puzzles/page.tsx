import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PuzzlesPage } from "@/components/puzzles/puzzles-page";
import { PageFrame } from "@/components/site/page-frame";
import { t, texts } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => texts("pages.puzzles");

export default function Page(): ReactNode {
  return (
    <PageFrame title={t("pages.puzzles.title")} path="/puzzles">
      <PuzzlesPage />
    </PageFrame>
  );
}
