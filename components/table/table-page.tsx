import type { ReactNode } from "react";
import type { GameSource } from "@/lib/client/table/dealer";
import { QuickRules } from "../learn/quick-rules";
import { SiteHeader } from "../site/site-header";
import { TableView } from "./table-view";

interface TablePageProps {
  title: string;
  path?: string;
  source: GameSource;
  /** What goes under the table, in place of the short rules. */
  children?: ReactNode;
}

/** A page whose first screen is the table. */
export function TablePage({ title, path, source, children = <QuickRules /> }: TablePageProps): ReactNode {
  return (
    <div className="table-page">
      <div className="felt" />
      <SiteHeader current={path} />
      <main>
        <h1 className="sr-only">{title}</h1>
        <TableView source={source} />
        <div className="page">{children}</div>
      </main>
    </div>
  );
}
