import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { MatchView } from "@/components/match/match-view";
import { gameId } from "@/lib/api/games";
import { t } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => ({ title: t("pages.match.title"), robots: { index: false } });

export default async function MatchPage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  if (!gameId.safeParse((await params).id).success) notFound();
  return <MatchView />;
}
