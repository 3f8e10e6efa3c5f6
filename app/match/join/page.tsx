import type { Metadata } from "next";
import type { ReactNode } from "react";
import { HowItWorks } from "@/components/match/how-it-works";
import { JoinMatch } from "@/components/match/join-match";
import { PageFrame } from "@/components/site/page-frame";
import { t, texts } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => ({ ...texts("pages.joinMatch"), robots: { index: false } });

export default function JoinMatchPage(): ReactNode {
  return (
    <PageFrame title={t("pages.joinMatch.title")} lead={t("pages.joinMatch.description")}>
      <div className="grid items-start gap-5 md:grid-cols-2">
        <JoinMatch />
        <HowItWorks />
      </div>
    </PageFrame>
  );
}
