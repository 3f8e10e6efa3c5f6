"use client";

import type { ReactNode } from "react";
import { siteText } from "@/lib/messages/site";

export default function ErrorPage(): ReactNode {
  return (
    <main className="page">
      <h1>{siteText.crashed}</h1>
      <p className="lead">{siteText.aboutCrash}</p>
      <div className="flex gap-3">
        <button type="button" className="button primary" onClick={() => location.reload()}>
          {siteText.tryAgain}
        </button>
        <a href="/" className="button">
          {siteText.backToTable}
        </a>
      </div>
    </main>
  );
}
