import { admin } from "@/lib/api/admin";
import { checkPool } from "@/lib/server/features/admin/pools";
import { route } from "@/lib/server/route";

export const POST = route(admin.checkPool, ({ services, player, body }) => checkPool(services, player, body));
