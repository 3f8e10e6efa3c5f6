import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { Contact } from "@/components/site/contact";
import { PageFrame } from "@/components/site/page-frame";
import { Prose } from "@/components/site/prose";
import { aboutText as text } from "@/lib/messages/about";
import { getServices } from "@/lib/server/services";

export const generateMetadata = (): Metadata => ({ title: text.title, description: text.description });

export default async function AboutPage(): Promise<ReactNode> {
  await connection();
  return (
    <PageFrame title={text.title} path="/about" lead={text.lead}>
      <Prose {...text.game} />
      <Prose {...text.promises} />
      <Prose {...text.making} />
      <Contact address={getServices().contact} />
    </PageFrame>
  );
}
