import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TablePage } from "@/components/play/table-page";
import { t, texts } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => ({ ...texts("pages.play"), robots: { index: false } });

/** `?rules=&layout=` plays a shared layout, and `?game=` resumes one of the player's games. */
export default function PlayPage(): ReactNode {
  return <TablePage title={t("pages.play.title")} />;
}
