import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PageFrame } from "@/components/site/page-frame";

export const metadata: Metadata = { title: "Page not found" };

export default function NotFound(): ReactNode {
  return (
    <PageFrame title="Out of bounds" lead="There is no page at this address. Your game is where you left it.">
      <a href="/" className="button primary">
        Back to the table
      </a>
    </PageFrame>
  );
}
