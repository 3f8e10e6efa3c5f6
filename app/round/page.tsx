import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TablePage } from "@/components/play/table-page";
import { t, texts } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => texts("pages.round");

export default function RoundPage(): ReactNode {
  return <TablePage title={t("pages.round.title")} path="/round" />;
}
