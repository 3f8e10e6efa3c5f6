import { stats } from "@/lib/api/stats";
import { route } from "@/lib/server/http/route";
import { readStats } from "@/lib/server/stats/player-stats";

export const GET = route(stats.read, ({ services, player, query }) =>
  readStats(services, player, query.rules, query.difficulty),
);
