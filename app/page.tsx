import type { ReactNode } from "react";
import { TablePage } from "@/components/play/table-page";
import { t } from "@/lib/messages/table";

export default function Home(): ReactNode {
  return <TablePage title={t("site.name")} path="/" />;
}
