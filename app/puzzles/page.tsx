import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PuzzlesPage } from "@/components/puzzles/puzzles-page";
import { PageFrame } from "@/components/site/page-frame";
import { words } from "@/lib/messages/words";

export const generateMetadata = (): Metadata => words.pageText.puzzles;

export default function Page(): ReactNode {
  return (
    <PageFrame title={words.pageText.puzzles.title} path="/puzzles">
      <PuzzlesPage />
    </PageFrame>
  );
}
