import { deals } from "@/lib/api/deals";
import { numberedDeal } from "@/lib/server/deals/pick-deal";
import { route } from "@/lib/server/http/route";

export const GET = route(deals.numbered, ({ services, params, query }) =>
  numberedDeal(services, query.rules, params.number),
);
