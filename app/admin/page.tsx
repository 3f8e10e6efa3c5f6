import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AdminPage } from "@/components/admin/admin-page";
import { PageFrame } from "@/components/site/page-frame";

export const metadata: Metadata = { title: "Admin", robots: { index: false } };

/** The page holds no data of its own: everything comes from routes that check the role. */
export default function Admin(): ReactNode {
  return (
    <PageFrame title="Admin">
      <AdminPage />
    </PageFrame>
  );
}
