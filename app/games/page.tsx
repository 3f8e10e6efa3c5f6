import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MyGames } from "@/components/games/my-games";
import { PageFrame } from "@/components/site/page-frame";
import { pageText } from "@/lib/messages/pages";

export const metadata: Metadata = pageText.games;

export default function GamesPage(): ReactNode {
  return (
    <PageFrame title={pageText.games.title} path="/games">
      <MyGames />
    </PageFrame>
  );
}
