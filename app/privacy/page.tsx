import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { Contact } from "@/components/site/contact";
import { PageFrame } from "@/components/site/page-frame";
import { Prose } from "@/components/site/prose";
import { words } from "@/lib/messages/words";
import { getServices } from "@/lib/server/services";

export const generateMetadata = (): Metadata => ({
  title: words.privacyText.title,
  description: words.privacyText.description,
});

export default async function PrivacyPage(): Promise<ReactNode> {
  await connection();
  const { mailer, backups, contact } = getServices();
  return (
    <PageFrame title={words.privacyText.title} path="/privacy" lead={words.privacyText.lead}>
      <Prose {...words.privacyText.kept} />
      <Prose {...words.privacyText.browser} />
      <Prose
        title={words.privacyText.mail.title}
        paragraphs={[mailer ? words.privacyText.mail.sent : words.privacyText.mail.none]}
      />
      <Prose {...words.privacyText.seen} />
      <Prose {...words.privacyText.removal} />
      <Prose
        title={words.privacyText.backups.title}
        paragraphs={[backups ? words.privacyText.backups.daily(backups.keptDays) : words.privacyText.backups.none]}
      />
      <Contact address={contact} />
    </PageFrame>
  );
}
