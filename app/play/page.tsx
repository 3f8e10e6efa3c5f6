import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TablePage } from "@/components/table/table-page";
import { pageText } from "@/lib/messages/pages";

export const metadata: Metadata = { ...pageText.play, robots: { index: false } };

/** `?rules=&layout=` plays a shared layout, and `?game=` resumes one of the player's games. */
export default function PlayPage(): ReactNode {
  return <TablePage title={pageText.play.title} />;
}
