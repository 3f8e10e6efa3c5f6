import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NewAddressForm } from "@/components/account/mailed-forms";
import { PageFrame } from "@/components/site/page-frame";
import { words } from "@/lib/messages/words";

export const generateMetadata = (): Metadata => words.pageText.newAddress;

export default function NewAddressPage(): ReactNode {
  return (
    <PageFrame title={words.pageText.newAddress.title}>
      <NewAddressForm />
    </PageFrame>
  );
}
