import { Menu } from "lucide-react";
import type { ReactNode } from "react";
import { PAGE_NAMES, SITE_NAME, siteText } from "@/lib/messages/site";
import { SettingsButton } from "../settings/settings-button";
import { PAGES } from "./pages";

export function SiteHeader({ current }: { current?: string }): ReactNode {
  const links = (pages: typeof PAGES): ReactNode =>
    pages.map(({ href }) => (
      <a key={href} href={href} aria-current={href === current ? "page" : undefined}>
        {PAGE_NAMES[href]}
      </a>
    ));

  return (
    <header className="site-header">
      <a href="/" className="site-name">
        {/* eslint-disable-next-line @next/next/no-img-element -- a small SVG has nothing to optimise */}
        <img src="/icon.svg" alt="" width={32} height={32} className="size-8" />
        <span>{SITE_NAME}</span>
      </a>
      <nav aria-label={siteText.mainLinks} className="site-links">
        {links(PAGES.filter(({ main }) => main))}
      </nav>
      <div className="flex">
        <SettingsButton />
        <button type="button" className="icon-button" popoverTarget="site-menu" aria-label={siteText.menu}>
          <Menu className="size-6" />
        </button>
        <nav id="site-menu" popover="auto" aria-label={siteText.allPages} className="site-menu">
          {links(PAGES)}
        </nav>
      </div>
    </header>
  );
}
