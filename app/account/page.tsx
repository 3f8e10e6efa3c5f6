import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { AccountView } from "@/components/account/account-view";
import { PageFrame } from "@/components/site/page-frame";
import { words } from "@/lib/messages/words";
import { getServices } from "@/lib/server/services";

export const generateMetadata = (): Metadata => words.pageText.account;

export default async function AccountPage({
  searchParams,
}: {
  searchParams: Promise<{ error?: string }>;
}): Promise<ReactNode> {
  await connection();
  // better-auth sends a failed address confirmation back here with `error` set.
  const { error } = await searchParams;
  const { mailer, backups } = getServices();
  return (
    <PageFrame title={words.pageText.account.title} path="/account">
      {error && <p className="problem">{words.accountText.badConfirmation}</p>}
      <AccountView hasMail={mailer !== null} backupDays={backups?.keptDays ?? null} />
    </PageFrame>
  );
}
