import type { Metadata } from "next";
import type { ReactNode } from "react";
import { MyClubs } from "@/components/clubs/my-clubs";
import { FriendsFrame } from "@/components/friends/friends-frame";
import { texts } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => texts("pages.clubs");

export default function ClubsPage(): ReactNode {
  return (
    <FriendsFrame way="/clubs">
      <MyClubs />
    </FriendsFrame>
  );
}
