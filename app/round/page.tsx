import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TablePage } from "@/components/table/table-page";
import { pageText } from "@/lib/messages/pages";

export const metadata: Metadata = pageText.round;

export default function RoundPage(): ReactNode {
  return <TablePage title={pageText.round.title} path="/round" />;
}
