import type { ReactNode } from "react";
import { t } from "@/lib/messages/t";
import { DailySign } from "./daily-sign";
import { HeaderButtons } from "./header-buttons";
import { GROUPS } from "./pages";

/** Groups whose first link is their heading too. */
const NAMED_BY_THEIR_PAGE = ["play", "daily"];

export function SiteHeader({ current, isOverTable = false }: { current?: string; isOverTable?: boolean }): ReactNode {
  return (
    <header className="site-header">
      <a href="/" className="site-name">
        {/* eslint-disable-next-line @next/next/no-img-element -- a small SVG has nothing to optimise */}
        <img src="/icon.svg" alt="" width={32} height={32} className="size-8" />
        <span>{t("site.name")}</span>
      </a>
      <nav aria-label={t("site.mainLinks")} className="site-links">
        {GROUPS.filter(({ name }) => !isOverTable || name !== "daily").map(({ name, pages }) => (
          <a key={name} href={pages[0]} aria-current={pages.some((href) => href === current) || undefined}>
            {t(`menu.${name}`)}
          </a>
        ))}
      </nav>
      {isOverTable && <DailySign />}
      <HeaderButtons isOverTable={isOverTable}>
        {GROUPS.map(({ name, pages }) => (
          <div key={name}>
            {!NAMED_BY_THEIR_PAGE.includes(name) && <strong>{t(`menu.${name}`)}</strong>}
            {pages.map((href) => (
              <a key={href} href={href} aria-current={href === current ? "page" : undefined}>
                {t(`pageNames.${href}`)}
              </a>
            ))}
          </div>
        ))}
      </HeaderButtons>
    </header>
  );
}
