import { matches } from "@/lib/api/matches";
import { followMatch } from "@/lib/server/features/matches/members";
import { route } from "@/lib/server/route";

export const GET = route(matches.events, ({ services, player, params, query }) =>
  followMatch(services, player, params.id, query.quiet !== "true"),
);
