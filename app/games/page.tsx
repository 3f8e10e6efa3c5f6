import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MyGames } from "@/components/games/my-games";
import { PageFrame } from "@/components/site/page-frame";

export const metadata: Metadata = {
  title: "My games",
  description: "Resume an unfinished game, or review one that has ended.",
};

export default function GamesPage(): ReactNode {
  return (
    <PageFrame title="My games" path="/games">
      <MyGames />
    </PageFrame>
  );
}
