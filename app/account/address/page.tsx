import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NewAddressForm } from "@/components/account/mailed-forms";
import { PageFrame } from "@/components/site/page-frame";
import { t, texts } from "@/lib/messages/t";

export const generateMetadata = (): Metadata => texts("pages.newAddress");

export default function NewAddressPage(): ReactNode {
  return (
    <PageFrame title={t("pages.newAddress.title")}>
      <NewAddressForm />
    </PageFrame>
  );
}
