import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { Contact } from "@/components/site/contact";
import { PageFrame } from "@/components/site/page-frame";
import { LINKS, Points, Prose } from "@/components/site/prose";
import { Rich } from "@/components/ui/rich";
import { t } from "@/lib/messages/t";
import { getServices } from "@/lib/server/services";

export const generateMetadata = (): Metadata => ({
  title: t("about.title"),
  description: t("about.description"),
});

export default async function AboutPage(): Promise<ReactNode> {
  await connection();
  return (
    <PageFrame title={t("about.title")} path="/about" lead={t("about.lead")}>
      <Prose title={t("about.game.title")}>
        <Rich id="about.game.text" links={LINKS} />
      </Prose>
      <Points name="about.promises" />
      <Prose title={t("about.making.title")}>
        <Rich id="about.making.text" links={LINKS} />
      </Prose>
      <Contact address={getServices().contact} />
    </PageFrame>
  );
}
