import { players } from "@/lib/api/players";
import { hasAdminRole } from "@/lib/server/features/admin/role";
import { route } from "@/lib/server/route";

export const GET = route(players.role, async ({ services, player }) => ({
  isAdmin: await hasAdminRole(services.db, player),
}));
