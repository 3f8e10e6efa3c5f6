import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { ReviewPage } from "@/components/review/review-page";
import { PageFrame } from "@/components/site/page-frame";
import { gameId } from "@/lib/api/games";
import { words } from "@/lib/messages/words";

export const generateMetadata = (): Metadata => words.pageText.review;

export default async function GameReview({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  if (!gameId.safeParse((await params).id).success) notFound();
  return (
    <PageFrame title={words.pageText.review.title}>
      <ReviewPage />
    </PageFrame>
  );
}
