import type { ReactNode } from "react";
import { t } from "@/lib/messages/t";
import { PageFrame } from "../site/page-frame";

export function NoChallenge(): ReactNode {
  return (
    <PageFrame title={t("challenge.title")}>
      <p className="lead">{t("challenge.missing")}</p>
      <a href="/" className="button primary">
        {t("challenge.playAnother")}
      </a>
    </PageFrame>
  );
}
