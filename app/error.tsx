"use client";

import type { ReactNode } from "react";
import { words } from "@/lib/messages/words";

export default function ErrorPage(): ReactNode {
  return (
    <main className="page">
      <h1>{words.siteText.crashed}</h1>
      <p className="lead">{words.siteText.aboutCrash}</p>
      <div className="flex gap-3">
        <button type="button" className="button primary" onClick={() => location.reload()}>
          {words.siteText.tryAgain}
        </button>
        <a href="/" className="button">
          {words.siteText.backToTable}
        </a>
      </div>
    </main>
  );
}
