import { deals } from "@/lib/api/deals";
import { numberedDeal } from "@/lib/server/deals/pick-deal";
import { route } from "@/lib/server/http/route";
import { limitSolving } from "@/lib/server/limits/allowances";

export const GET = route(deals.numbered, async ({ services, address, params, query }) => {
  await limitSolving(services.limiter, address);
  return numberedDeal(services, query.rules, params.number);
});
