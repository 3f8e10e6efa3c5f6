import type { ReactNode } from "react";
import { QuickRules } from "../learn/quick-rules";
import { SiteFooter } from "../site/site-footer";
import { SiteHeader } from "../site/site-header";
import { TableView } from "./table-view";

interface TablePageProps {
  title: string;
  path?: string;
}

/** A page whose first screen is the table. Its address says which game is on it. */
export function TablePage({ title, path }: TablePageProps): ReactNode {
  return (
    <div className="table-page">
      <div className="felt" />
      <SiteHeader current={path} />
      <main>
        <h1 className="sr-only">{title}</h1>
        <TableView>
          <QuickRules />
        </TableView>
      </main>
      <SiteFooter />
    </div>
  );
}
