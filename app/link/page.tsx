import type { Metadata } from "next";
import type { ReactNode } from "react";
import { JoinForm } from "@/components/account/join-form";
import { PageFrame } from "@/components/site/page-frame";

export const metadata: Metadata = { title: "Continue on this device", robots: { index: false } };

export default function LinkPage(): ReactNode {
  return (
    <PageFrame title="Continue on this device" lead="On your other device, open Account and choose “Show a code”.">
      <JoinForm />
    </PageFrame>
  );
}
