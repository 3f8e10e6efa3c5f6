import type { Metadata } from "next";
import type { ReactNode } from "react";
import { TablePage } from "@/components/table/table-page";

export const metadata: Metadata = {
  title: "Nine-hole round",
  description:
    "Nine deals of Golf Solitaire on one scorecard, against a par of 45. Send a friend the same nine and compare cards.",
};

export default function RoundPage(): ReactNode {
  return <TablePage title="Nine-hole round" path="/round" />;
}
