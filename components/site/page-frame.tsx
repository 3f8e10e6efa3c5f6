import type { ReactNode } from "react";
import { preload } from "react-dom";
import { SiteFooter } from "./site-footer";
import { SiteHeader } from "./site-header";

interface PageFrameProps {
  title: string;
  /** The page's own path, which marks its link as current. */
  path?: string;
  lead?: ReactNode;
  /** A not-found page is sent along with the pages that it stands by for, the table among them, so it preloads nothing. */
  isNotFound?: boolean;
  children: ReactNode;
}

/** Every page but the table. */
export function PageFrame({ title, path, lead, isNotFound, children }: PageFrameProps): ReactNode {
  // So that the rest of the catalogue comes beside the scripts that wait for it, and not after them.
  if (!isNotFound) preload(golfCatalogue.urls.rest, { as: "fetch", crossOrigin: "anonymous" });
  return (
    <div className="page-frame">
      <SiteHeader current={path} />
      <main>
        <div className="felt masthead">
          <div className="page">
            <h1>{title}</h1>
            {lead && <p className="lead">{lead}</p>}
          </div>
        </div>
        <div className="page">{children}</div>
      </main>
      <SiteFooter />
    </div>
  );
}
