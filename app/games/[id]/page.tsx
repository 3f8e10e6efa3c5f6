import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { ReviewPage } from "@/components/review/review-page";
import { PageFrame } from "@/components/site/page-frame";
import { gameId } from "@/lib/api/games";
import { pageText } from "@/lib/messages/pages";

export const metadata: Metadata = pageText.review;

export default async function GameReview({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  if (!gameId.safeParse((await params).id).success) notFound();
  return (
    <PageFrame title={pageText.review.title}>
      <ReviewPage />
    </PageFrame>
  );
}
