import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { DeveloperGuide } from "@/components/developers/guide";
import { PageFrame } from "@/components/site/page-frame";
import { words } from "@/lib/messages/words";
import { getServices } from "@/lib/server/services";
import "./developers.css";

export const generateMetadata = (): Metadata => ({
  title: words.developersText.title,
  description: words.developersText.description,
});

export default async function DevelopersPage(): Promise<ReactNode> {
  await connection();
  return (
    <PageFrame title={words.developersText.title} path="/developers" lead={words.developersText.lead}>
      <DeveloperGuide site={getServices().origins.site} />
    </PageFrame>
  );
}
