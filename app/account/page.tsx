import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { AccountView } from "@/components/account/account-view";
import { PageFrame } from "@/components/site/page-frame";
import { getServices } from "@/lib/server/services";

export const metadata: Metadata = {
  title: "Account",
  description: "Sign in, link another device, or download or delete your data.",
};

export default async function AccountPage({
  searchParams,
}: {
  searchParams: Promise<{ error?: string }>;
}): Promise<ReactNode> {
  await connection();
  // better-auth sends a failed address confirmation back here with `error` set.
  const { error } = await searchParams;
  return (
    <PageFrame title="Account" path="/account">
      {error && (
        <p className="problem">
          That confirmation link is wrong or more than an hour old. Sign in to have another sent.
        </p>
      )}
      <AccountView hasMail={getServices().mailer !== null} />
    </PageFrame>
  );
}
