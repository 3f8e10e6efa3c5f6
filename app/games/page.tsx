import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MyGames } from "@/components/games/my-games";
import { PageFrame } from "@/components/site/page-frame";
import { words } from "@/lib/messages/words";

export const generateMetadata = (): Metadata => words.pageText.games;

export default function GamesPage(): ReactNode {
  return (
    <PageFrame title={words.pageText.games.title} path="/games">
      <MyGames />
    </PageFrame>
  );
}
