"use client";

import type { ReactNode } from "react";

export default function ErrorPage(): ReactNode {
  return (
    <main className="page">
      <h1>In the rough</h1>
      <p className="lead">Something went wrong on this page. Your saved games are not affected.</p>
      <div className="flex gap-3">
        <button type="button" className="button primary" onClick={() => location.reload()}>
          Try again
        </button>
        <a href="/" className="button">
          Back to the table
        </a>
      </div>
    </main>
  );
}
