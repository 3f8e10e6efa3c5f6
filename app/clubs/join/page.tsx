import type { Metadata } from "next";
import type { ReactNode } from "react";
import { JoinClub } from "@/components/clubs/join-club";
import { PageFrame } from "@/components/site/page-frame";
import { pageText } from "@/lib/messages/pages";

export const generateMetadata = (): Metadata => ({ ...pageText.joinClub, robots: { index: false } });

export default function JoinClubPage(): ReactNode {
  return (
    <PageFrame title={pageText.joinClub.title}>
      <JoinClub />
    </PageFrame>
  );
}
