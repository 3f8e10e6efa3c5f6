import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { Contact } from "@/components/site/contact";
import { PageFrame } from "@/components/site/page-frame";
import { Prose } from "@/components/site/prose";
import { privacyText as text } from "@/lib/messages/privacy";
import { getServices } from "@/lib/server/services";

export const generateMetadata = (): Metadata => ({ title: text.title, description: text.description });

export default async function PrivacyPage(): Promise<ReactNode> {
  await connection();
  const { mailer, backups, contact } = getServices();
  return (
    <PageFrame title={text.title} path="/privacy" lead={text.lead}>
      <Prose {...text.kept} />
      <Prose {...text.browser} />
      <Prose title={text.mail.title} paragraphs={[mailer ? text.mail.sent : text.mail.none]} />
      <Prose {...text.seen} />
      <Prose {...text.removal} />
      <Prose
        title={text.backups.title}
        paragraphs={[backups ? text.backups.daily(backups.keptDays) : text.backups.none]}
      />
      <Contact address={contact} />
    </PageFrame>
  );
}
