import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MyChallenges } from "@/components/challenges/my-challenges";
import { FriendsFrame } from "@/components/friends/friends-frame";
import { texts } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => ({ ...texts("pages.challenges"), robots: { index: false } });

export default function ChallengesPage(): ReactNode {
  return (
    <FriendsFrame way="/challenges">
      <MyChallenges />
    </FriendsFrame>
  );
}
