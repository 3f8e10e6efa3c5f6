"use client";

import { type ReactNode, use } from "react";
// In the layout's script, which every page has. Else the page and its error page would each bring a copy.
import "@/lib/messages/table";

let loading: Promise<unknown> | undefined;
const loadOnce = (src: string): Promise<unknown> =>
  (loading ??= new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror })),
  ));

/** After `notFound()` or a crash, Next.js sends a bare document and renders the layout in the browser, scripts unrun. */
export function AwaitWords({ src, children }: { src: string; children: ReactNode }): ReactNode {
  if (loading || !("golfCatalogue" in globalThis)) use(loadOnce(src));
  return children;
}
