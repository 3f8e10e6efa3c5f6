import { admin } from "@/lib/api/admin";
import { describePools } from "@/lib/server/features/admin/pools";
import { route } from "@/lib/server/route";

export const GET = route(admin.pools, async ({ services, player }) => ({
  pools: await describePools(services, player),
}));
