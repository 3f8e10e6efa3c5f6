import type { Metadata } from "next";
import type { ReactNode } from "react";
import { JoinClub } from "@/components/clubs/join-club";
import { PageFrame } from "@/components/site/page-frame";
import { words } from "@/lib/messages/words";

export const generateMetadata = (): Metadata => ({ ...words.pageText.joinClub, robots: { index: false } });

export default function JoinClubPage(): ReactNode {
  return (
    <PageFrame title={words.pageText.joinClub.title}>
      <JoinClub />
    </PageFrame>
  );
}
