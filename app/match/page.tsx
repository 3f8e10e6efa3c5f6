import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FriendsFrame } from "@/components/friends/friends-frame";
import { HowItWorks } from "@/components/match/how-it-works";
import { MyMatches } from "@/components/match/my-matches";
import { StartMatch } from "@/components/match/start-match";
import { texts } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => texts("pages.match");

export default function MatchesPage(): ReactNode {
  return (
    <FriendsFrame way="/match">
      <div className="grid items-start gap-5 md:grid-cols-2">
        <div className="grid grid-cols-1 gap-5">
          <MyMatches areOver={false} />
          <StartMatch />
        </div>
        <div className="grid grid-cols-1 gap-5">
          <HowItWorks />
          <MyMatches areOver />
        </div>
      </div>
    </FriendsFrame>
  );
}
