import type { ReactNode } from "react";
import { SITE_NAME } from "@/components/site/pages";
import { TablePage } from "@/components/table/table-page";

export default function Home(): ReactNode {
  return <TablePage title={SITE_NAME} path="/" />;
}
