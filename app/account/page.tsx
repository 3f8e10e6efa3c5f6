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
  searchParams: Promise<{ confirmed?: string; error?: string }>;
}): Promise<ReactNode> {
  await connection();
  // An address's confirmation link leads here with `confirmed`, to which better-auth adds `error` if it has failed.
  const { confirmed, error } = await searchParams;
  const isFromMail = !!(confirmed || error);
  const { mailer, backups } = getServices();
  return (
    <PageFrame title={t("pages.account.title")} path="/account">
      {isFromMail && (
        <p role="alert" className={`panel mt-0 max-w-none font-semibold ${error ? "text-danger" : "text-accent"}`}>
          {error ? t("account.badConfirmation") : t("account.confirmed")}
        </p>
      )}
      <AccountView isFromMail={isFromMail} hasMail={mailer !== null} backupDays={backups?.keptDays ?? null} />
    </PageFrame>
  );
}
