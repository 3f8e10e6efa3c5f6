import type { ReactNode } from "react";
import { t } from "@/lib/messages/t";
import { LanguageChoice } from "./language-choice";
import { ABOUT_THE_SITE, GROUPS } from "./pages";

function Links({ pages }: { pages: typeof ABOUT_THE_SITE }): ReactNode {
  return pages.map((href) => (
    <a key={href} href={href}>
      {t(`pageNames.${href}`)}
    </a>
  ));
}

export function SiteFooter(): ReactNode {
  return (
    <footer className="felt site-footer">
      <div className="page">
        <div className="site-motto">
          <strong>{t("site.name")}</strong>
          <p>{t("footer.motto")}</p>
        </div>
        {GROUPS.map(({ name, pages }) => (
          <nav key={name} aria-label={t(`menu.${name}`)}>
            <strong>{t(`menu.${name}`)}</strong>
            <Links pages={pages} />
          </nav>
        ))}
        <nav
          aria-label={t("footer.site")}
          className="col-span-full flex flex-wrap gap-x-6 border-t border-white/20 pt-2"
        >
          <Links pages={ABOUT_THE_SITE} />
        </nav>
        <LanguageChoice />
      </div>
    </footer>
  );
}
