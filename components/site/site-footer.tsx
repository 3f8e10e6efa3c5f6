import type { ReactNode } from "react";
import { t, texts } from "@/lib/messages/t";
import { LanguageChoice } from "./language-choice";
import { PAGES } from "./pages";

function Links({ group }: { group: string }): ReactNode {
  return PAGES.filter((page) => page.group === group).map(({ href }) => (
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
        {Object.entries(texts("footer.groups")).map(([name, heading]) => (
          <nav key={name} aria-label={heading}>
            <strong>{heading}</strong>
            <Links group={name} />
          </nav>
        ))}
        <nav
          aria-label={t("footer.site")}
          className="col-span-full flex flex-wrap gap-x-6 border-t border-white/20 pt-2"
        >
          <Links group="site" />
        </nav>
        <LanguageChoice />
      </div>
    </footer>
  );
}
