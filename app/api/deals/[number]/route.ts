import { deals } from "@/lib/api/deals";
import { numberedDeal } from "@/lib/server/features/deals/pick-deal";
import { limitSolving } from "@/lib/server/features/solving/allowance";
import { route } from "@/lib/server/route";

export const GET = route(deals.numbered, async ({ services, address, params, query }) => {
  await limitSolving(services.limiter, address);
  return numberedDeal(services, query.rules, params.number);
});
