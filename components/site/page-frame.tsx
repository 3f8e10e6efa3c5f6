import type { ReactNode } from "react";
import { SiteFooter } from "./site-footer";
import { SiteHeader } from "./site-header";

interface PageFrameProps {
  title: string;
  /** The page's own path, which marks its link as current. */
  path?: string;
  lead?: ReactNode;
  children: ReactNode;
}

/** Every page but the table. */
export function PageFrame({ title, path, lead, children }: PageFrameProps): ReactNode {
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
