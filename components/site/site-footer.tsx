import type { ReactNode } from "react";
import { footerText as text, PAGE_NAMES, SITE_NAME } from "@/lib/messages/site";
import { PAGES } from "./pages";

function Links({ group }: { group: string }): ReactNode {
  return PAGES.filter((page) => page.group === group).map(({ href }) => (
    <a key={href} href={href}>
      {PAGE_NAMES[href]}
    </a>
  ));
}

export function SiteFooter(): ReactNode {
  return (
    <footer className="felt site-footer">
      <div className="page">
        <div className="site-motto">
          <strong>{SITE_NAME}</strong>
          <p>{text.motto}</p>
        </div>
        {Object.entries(text.groups).map(([name, heading]) => (
          <nav key={name} aria-label={heading}>
            <strong>{heading}</strong>
            <Links group={name} />
          </nav>
        ))}
        <nav aria-label={text.site} className="col-span-full flex flex-wrap gap-x-6 border-t border-white/20 pt-2">
          <Links group="site" />
        </nav>
      </div>
    </footer>
  );
}
