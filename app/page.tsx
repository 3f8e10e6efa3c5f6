import type { ReactNode } from "react";
import { TablePage } from "@/components/table/table-page";
import { SITE_NAME } from "@/lib/messages/site";

export default function Home(): ReactNode {
  return <TablePage title={SITE_NAME} path="/" />;
}
