import { deals } from "@/lib/api/deals";
import { pickDeal } from "@/lib/server/features/deals/pick-deal";
import { route } from "@/lib/server/route";

export const GET = route(deals.random, ({ services, query }) => pickDeal(services, query.rules, query.difficulty));
