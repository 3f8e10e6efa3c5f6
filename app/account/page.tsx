import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { AccountView } from "@/components/account/account-view";
import { PageFrame } from "@/components/site/page-frame";
import { t, texts } from "@/lib/messages/t";
import { getServices } from "@/lib/server/services";

export const generateMetadata = (): Metadata => texts("pages.account");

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
    <PageFrame title={t("pages.account.title")} path="/account">
      {error && <p className="problem">{t("account.badConfirmation")}</p>}
      <AccountView hasMail={mailer !== null} backupDays={backups?.keptDays ?? null} />
    </PageFrame>
  );
}
