import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { ReviewPage } from "@/components/games/review-page";
import { PageFrame } from "@/components/site/page-frame";
import { gameId } from "@/lib/api/games";
import { t, texts } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => texts("pages.review");

export default async function GameReview({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  if (!gameId.safeParse((await params).id).success) notFound();
  return (
    <PageFrame title={t("pages.review.title")}>
      <ReviewPage />
    </PageFrame>
  );
}
