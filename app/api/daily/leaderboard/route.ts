import { dailies } from "@/lib/api/daily";
import { readLeaderboard } from "@/lib/server/daily/leaderboard";
import { route } from "@/lib/server/http/route";

export const GET = route(dailies.leaderboard, ({ services, player, query }) =>
  readLeaderboard(services, player, query.rules, query.date),
);
