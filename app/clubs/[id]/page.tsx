import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ClubPage } from "@/components/clubs/club-page";
import { withoutPunctuation } from "@/lib/client/table/links";
import { t } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => ({ title: t("club.title"), robots: { index: false } });

/** The same for every id, so that it tells a stranger nothing. */
export default async function OneClub({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  return <ClubPage id={withoutPunctuation((await params).id)} />;
}
