import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MyClubs } from "@/components/clubs/my-clubs";
import { FriendsFrame } from "@/components/friends/friends-frame";
import { words } from "@/lib/messages/words";

export const generateMetadata = (): Metadata => words.pageText.clubs;

export default function ClubsPage(): ReactNode {
  return (
    <FriendsFrame way="/clubs">
      <MyClubs />
    </FriendsFrame>
  );
}
