import { admin } from "@/lib/api/admin";
import { listReports } from "@/lib/server/features/admin/reports";
import { route } from "@/lib/server/route";

export const GET = route(admin.reports, ({ services, player }) => listReports(services, player));
