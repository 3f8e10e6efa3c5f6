import { health } from "@/lib/api/health";
import { requireDeals } from "@/lib/server/deals/pick-deal";
import { route } from "@/lib/server/http/route";

export const GET = route(health.ready, async ({ services }) => {
  await requireDeals(services);
  return { status: "ok" as const };
});
