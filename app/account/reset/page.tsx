import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ResetForm } from "@/components/account/reset-form";
import { PageFrame } from "@/components/site/page-frame";

export const metadata: Metadata = { title: "Choose a new password" };

export default function ResetPage(): ReactNode {
  return (
    <PageFrame title="Choose a new password">
      <ResetForm />
    </PageFrame>
  );
}
