import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TablePage } from "@/components/table/table-page";
import { words } from "@/lib/messages/words";

export const generateMetadata = (): Metadata => words.pageText.round;

export default function RoundPage(): ReactNode {
  return <TablePage title={words.pageText.round.title} path="/round" />;
}
