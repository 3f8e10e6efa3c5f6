import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { DeveloperGuide } from "@/components/developers/guide";
import { PageFrame } from "@/components/site/page-frame";
import { developersText as text } from "@/lib/messages/about";
import { getServices } from "@/lib/server/services";
import "./developers.css";

export const generateMetadata = (): Metadata => ({ title: text.title, description: text.description });

export default async function DevelopersPage(): Promise<ReactNode> {
  await connection();
  return (
    <PageFrame title={text.title} path="/developers" lead={text.lead}>
      <DeveloperGuide site={getServices().origins.site} />
    </PageFrame>
  );
}
