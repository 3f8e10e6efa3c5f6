import type { ReactNode } from "react";
import { TablePage } from "@/components/table/table-page";
import { words } from "@/lib/messages/words";

export default function Home(): ReactNode {
  return <TablePage title={words.SITE_NAME} path="/" />;
}
