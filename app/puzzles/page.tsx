import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PuzzlesPage } from "@/components/puzzles/puzzles-page";
import { PageFrame } from "@/components/site/page-frame";
import { pageText } from "@/lib/messages/pages";

export const generateMetadata = (): Metadata => pageText.puzzles;

export default function Page(): ReactNode {
  return (
    <PageFrame title={pageText.puzzles.title} path="/puzzles">
      <PuzzlesPage />
    </PageFrame>
  );
}
