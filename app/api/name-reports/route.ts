import { reports } from "@/lib/api/reports";
import { reportName } from "@/lib/server/features/reports/report-name";
import { route } from "@/lib/server/route";

export const POST = route(reports.reportName, ({ services, player, body, address }) =>
  reportName(services, player, body, address),
);
