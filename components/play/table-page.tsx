import type { ReactNode } from "react";
import { QuickRules } from "./quick-rules";
import { TableFrame } from "../table/table-frame";
import { PlayView } from "./play-view";

interface TablePageProps {
  title: string;
  path?: string;
}

/** A page whose first screen is the table. Its address says which game is on it. */
export function TablePage({ title, path }: TablePageProps): ReactNode {
  return (
    <TableFrame title={title} path={path}>
      <PlayView>
        <QuickRules />
      </PlayView>
    </TableFrame>
  );
}
