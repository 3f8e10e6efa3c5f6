import { admin } from "@/lib/api/admin";
import { readAuditLog } from "@/lib/server/features/admin/audit-log";
import { route } from "@/lib/server/route";

export const GET = route(admin.audit, ({ services, player, query }) => readAuditLog(services, player, query.cursor));
