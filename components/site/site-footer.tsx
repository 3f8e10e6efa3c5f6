import type { ReactNode } from "react";
import { footerText as text, PAGE_NAMES, SITE_NAME } from "@/lib/messages/site";
import { PAGES } from "./pages";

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
            {PAGES.filter(({ group }) => group === name).map(({ href }) => (
              <a key={href} href={href}>
                {PAGE_NAMES[href]}
              </a>
            ))}
          </nav>
        ))}
      </div>
    </footer>
  );
}
