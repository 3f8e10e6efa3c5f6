import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MyGames } from "@/components/stats/my-games";
import { ProgressFrame } from "@/components/stats/progress-frame";
import { texts } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => texts("pages.games");

export default function GamesPage(): ReactNode {
  return (
    <ProgressFrame tab="/games">
      <MyGames />
    </ProgressFrame>
  );
}
