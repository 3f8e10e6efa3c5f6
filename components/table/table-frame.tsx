import type { ReactNode } from "react";
import { SiteFooter } from "../site/site-footer";
import { SiteHeader } from "../site/site-header";

interface TableFrameProps {
  title: string;
  path?: string;
  children: ReactNode;
}

/** A page whose first screen is felt. */
export function TableFrame({ title, path, children }: TableFrameProps): ReactNode {
  return (
    <div className="table-page">
      <SiteHeader current={path} isOverTable />
      <main>
        <h1 className="sr-only">{title}</h1>
        {children}
      </main>
      <SiteFooter />
    </div>
  );
}
