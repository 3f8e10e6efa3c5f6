import { health } from "@/lib/api/health";
import { requireDeals } from "@/lib/server/features/deals/pick-deal";
import { route } from "@/lib/server/route";

export const GET = route(health.ready, async ({ services }) => {
  await requireDeals(services);
  return { status: "ok" as const };
});
