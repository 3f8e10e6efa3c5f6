import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MyGames } from "@/components/games/my-games";
import { PageFrame } from "@/components/site/page-frame";
import { t, texts } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => texts("pages.games");

export default function GamesPage(): ReactNode {
  return (
    <PageFrame title={t("pages.games.title")} path="/games">
      <MyGames />
    </PageFrame>
  );
}
