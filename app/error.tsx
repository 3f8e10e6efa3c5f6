"use client";

import type { ReactNode } from "react";
import { t } from "@/lib/messages/table";

export default function ErrorPage(): ReactNode {
  return (
    <main className="page">
      <h1>{t("site.crashed")}</h1>
      <p className="lead">{t("site.aboutCrash")}</p>
      <div className="flex gap-3">
        <button type="button" className="button primary" onClick={() => location.reload()}>
          {t("site.tryAgain")}
        </button>
        <a href="/" className="button">
          {t("site.backToTable")}
        </a>
      </div>
    </main>
  );
}
