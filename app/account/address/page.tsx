import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NewAddressForm } from "@/components/account/mailed-forms";
import { PageFrame } from "@/components/site/page-frame";
import { pageText } from "@/lib/messages/pages";

export const metadata: Metadata = pageText.newAddress;

export default function NewAddressPage(): ReactNode {
  return (
    <PageFrame title={pageText.newAddress.title}>
      <NewAddressForm />
    </PageFrame>
  );
}
