import { bests } from "@/lib/api/bests";
import { readBests } from "@/lib/server/features/stats/personal-bests";
import { route } from "@/lib/server/route";

export const GET = route(bests.read, ({ services, player, query }) =>
  readBests(services, player, query.rules, query.except),
);
