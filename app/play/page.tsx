import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TablePage } from "@/components/table/table-page";

export const metadata: Metadata = { title: "Play this deal", robots: { index: false } };

/** `?rules=&layout=` plays a shared layout, and `?game=` resumes one of the player's games. */
export default function PlayPage(): ReactNode {
  return <TablePage title="Play this deal" />;
}
