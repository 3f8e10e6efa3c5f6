import { stats } from "@/lib/api/stats";
import { readStats } from "@/lib/server/features/stats/player-stats";
import { route } from "@/lib/server/route";

export const GET = route(stats.read, ({ services, player, query }) =>
  readStats(services, player, query.rules, query.difficulty),
);
