import type { ReactNode } from "react";
import { t } from "@/lib/messages/t";
import { HeaderButtons } from "./header-buttons";
import { PAGES } from "./pages";

export function SiteHeader({ current }: { current?: string }): ReactNode {
  const links = (pages: typeof PAGES): ReactNode =>
    pages.map(({ href }) => (
      <a key={href} href={href} aria-current={href === current ? "page" : undefined}>
        {t(`pageNames.${href}`)}
      </a>
    ));

  return (
    <header className="site-header">
      <a href="/" className="site-name">
        {/* eslint-disable-next-line @next/next/no-img-element -- a small SVG has nothing to optimise */}
        <img src="/icon.svg" alt="" width={32} height={32} className="size-8" />
        <span>{t("site.name")}</span>
      </a>
      <nav aria-label={t("site.mainLinks")} className="site-links">
        {links(PAGES.filter(({ main }) => main))}
      </nav>
      <HeaderButtons>{links(PAGES.filter(({ footerOnly }) => !footerOnly))}</HeaderButtons>
    </header>
  );
}
