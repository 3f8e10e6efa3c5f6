import { admin } from "@/lib/api/admin";
import { listDailies } from "@/lib/server/features/admin/dailies";
import { route } from "@/lib/server/route";

export const GET = route(admin.dailies, ({ services, player, query }) => listDailies(services, player, query));
