import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { Contact } from "@/components/site/contact";
import { PageFrame } from "@/components/site/page-frame";
import { Points, Prose } from "@/components/site/prose";
import { t } from "@/lib/messages/t";
import { getServices } from "@/lib/server/services";

export const generateMetadata = (): Metadata => ({
  title: t("privacy.title"),
  description: t("privacy.description"),
});

export default async function PrivacyPage(): Promise<ReactNode> {
  await connection();
  const { mailer, backups, contact } = getServices();
  return (
    <PageFrame title={t("privacy.title")} path="/privacy" lead={t("privacy.lead")}>
      <Points name="privacy.kept" />
      <Prose title={t("privacy.browser.title")}>{t("privacy.browser.text")}</Prose>
      <Prose title={t("privacy.mail.title")}>{mailer ? t("privacy.mail.sent") : t("privacy.mail.none")}</Prose>
      <Points name="privacy.seen" />
      <Points name="privacy.removal" />
      <Prose title={t("privacy.backups.title")}>
        {backups ? t("privacy.backups.daily", { days: backups.keptDays }) : t("privacy.backups.none")}
      </Prose>
      <Contact address={contact} />
    </PageFrame>
  );
}
