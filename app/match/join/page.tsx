import type { Metadata } from "next";
import type { ReactNode } from "react";
import { HowItWorks } from "@/components/match/how-it-works";
import { JoinMatch } from "@/components/match/join-match";
import { PageFrame } from "@/components/site/page-frame";
import { words } from "@/lib/messages/words";

export const generateMetadata = (): Metadata => ({ ...words.pageText.joinMatch, robots: { index: false } });

export default function JoinMatchPage(): ReactNode {
  return (
    <PageFrame title={words.pageText.joinMatch.title} lead={words.pageText.joinMatch.description}>
      <div className="grid items-start gap-5 md:grid-cols-2">
        <JoinMatch />
        <HowItWorks />
      </div>
    </PageFrame>
  );
}
