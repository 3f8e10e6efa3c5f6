import { dailies } from "@/lib/api/daily";
import { readLeaderboard } from "@/lib/server/features/daily/leaderboard";
import { route } from "@/lib/server/route";

export const GET = route(dailies.leaderboard, ({ services, player, query }) =>
  readLeaderboard(services, player, query.rules, query.date),
);
