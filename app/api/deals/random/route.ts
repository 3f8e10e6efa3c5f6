import { deals } from "@/lib/api/deals";
import { pickDeal } from "@/lib/server/deals/pick-deal";
import { route } from "@/lib/server/http/route";

export const GET = route(deals.random, ({ services, query }) => pickDeal(services, query.rules, query.difficulty));
