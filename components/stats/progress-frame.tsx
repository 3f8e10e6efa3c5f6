import type { ReactNode } from "react";
import { t } from "@/lib/messages/t";
import { PageFrame } from "../site/page-frame";

/** The page of progress. Its whole list of games has an address of its own. */
export function ProgressFrame({ tab, children }: { tab: "/stats" | "/games"; children: ReactNode }): ReactNode {
  const tabs = { "/stats": t("stats.overview"), "/games": t("pages.games.title") };
  return (
    <PageFrame title={t("pages.stats.title")} path="/stats">
      <nav aria-label={t("pages.stats.title")} className="tabs">
        {Object.entries(tabs).map(([href, name]) => (
          <a key={href} href={href} aria-current={href === tab ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      {children}
    </PageFrame>
  );
}
