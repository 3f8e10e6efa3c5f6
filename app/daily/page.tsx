import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TablePage } from "@/components/table/table-page";

export const metadata: Metadata = {
  title: "Daily deal",
  description:
    "One Golf Solitaire deal a day, the same for everyone and fair to play unaided. Keep a streak and see where you rank.",
};

export default function DailyPage(): ReactNode {
  return <TablePage title="Daily deal" path="/daily" />;
}
