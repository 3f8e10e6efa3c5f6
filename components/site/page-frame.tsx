import type { ReactNode } from "react";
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
    <>
      <div className="felt">
        <SiteHeader current={path} />
      </div>
      <main className="page">
        <h1>{title}</h1>
        {lead && <p className="lead">{lead}</p>}
        {children}
      </main>
    </>
  );
}
