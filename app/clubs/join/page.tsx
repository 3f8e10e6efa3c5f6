import type { Metadata } from "next";
import type { ReactNode } from "react";
import { JoinClub } from "@/components/clubs/join-club";
import { PageFrame } from "@/components/site/page-frame";
import { t, texts } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => ({ ...texts("pages.joinClub"), robots: { index: false } });

export default function JoinClubPage(): ReactNode {
  return (
    <PageFrame title={t("pages.joinClub.title")}>
      <JoinClub />
    </PageFrame>
  );
}
