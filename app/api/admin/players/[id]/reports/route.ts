import { admin } from "@/lib/api/admin";
import { dismissReports } from "@/lib/server/features/admin/reports";
import { route } from "@/lib/server/route";

export const DELETE = route(admin.dismissReports, ({ services, player, params }) =>
  dismissReports(services, player, params.id),
);
