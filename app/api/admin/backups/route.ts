import { admin } from "@/lib/api/admin";
import { reportBackups } from "@/lib/server/features/admin/upkeep";
import { route } from "@/lib/server/route";

export const GET = route(admin.backups, ({ services, player }) => reportBackups(services, player));
