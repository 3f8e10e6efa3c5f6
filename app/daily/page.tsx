import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TablePage } from "@/components/table/table-page";
import { pageText } from "@/lib/messages/pages";

export const metadata: Metadata = pageText.daily;

export default function DailyPage(): ReactNode {
  return <TablePage title={pageText.daily.title} path="/daily" />;
}
