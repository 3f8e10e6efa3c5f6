import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { Contact } from "@/components/site/contact";
import { PageFrame } from "@/components/site/page-frame";
import { Prose } from "@/components/site/prose";
import { words } from "@/lib/messages/words";
import { getServices } from "@/lib/server/services";

export const generateMetadata = (): Metadata => ({
  title: words.aboutText.title,
  description: words.aboutText.description,
});

export default async function AboutPage(): Promise<ReactNode> {
  await connection();
  return (
    <PageFrame title={words.aboutText.title} path="/about" lead={words.aboutText.lead}>
      <Prose {...words.aboutText.game} />
      <Prose {...words.aboutText.promises} />
      <Prose {...words.aboutText.making} />
      <Contact address={getServices().contact} />
    </PageFrame>
  );
}
