import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TablePage } from "@/components/table/table-page";
import { words } from "@/lib/messages/words";

export const generateMetadata = (): Metadata => ({ ...words.pageText.play, robots: { index: false } });

/** `?rules=&layout=` plays a shared layout, and `?game=` resumes one of the player's games. */
export default function PlayPage(): ReactNode {
  return <TablePage title={words.pageText.play.title} />;
}
