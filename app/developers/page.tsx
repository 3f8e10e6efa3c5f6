import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { DeveloperGuide } from "@/components/developers/guide";
import { PageFrame } from "@/components/site/page-frame";
import { t } from "@/lib/messages/t";
import { getServices } from "@/lib/server/services";
import "./developers.css";

export const generateMetadata = (): Metadata => ({
  title: t("developers.title"),
  description: t("developers.description"),
});

export default async function DevelopersPage(): Promise<ReactNode> {
  await connection();
  return (
    <PageFrame title={t("developers.title")} path="/developers" lead={t("developers.lead")}>
      <DeveloperGuide site={getServices().origins.site} />
    </PageFrame>
  );
}
