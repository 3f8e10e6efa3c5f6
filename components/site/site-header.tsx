import type { ReactNode } from "react";
import { words } from "@/lib/messages/words";
import { HeaderButtons } from "./header-buttons";
import { PAGES } from "./pages";

export function SiteHeader({ current }: { current?: string }): ReactNode {
  const links = (pages: typeof PAGES): ReactNode =>
    pages.map(({ href }) => (
      <a key={href} href={href} aria-current={href === current ? "page" : undefined}>
        {words.PAGE_NAMES[href]}
      </a>
    ));

  return (
    <header className="site-header">
      <a href="/" className="site-name">
        {/* eslint-disable-next-line @next/next/no-img-element -- a small SVG has nothing to optimise */}
        <img src="/icon.svg" alt="" width={32} height={32} className="size-8" />
        <span>{words.SITE_NAME}</span>
      </a>
      <nav aria-label={words.siteText.mainLinks} className="site-links">
        {links(PAGES.filter(({ main }) => main))}
      </nav>
      <HeaderButtons>{links(PAGES.filter(({ footerOnly }) => !footerOnly))}</HeaderButtons>
    </header>
  );
}
