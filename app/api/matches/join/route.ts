import { matches } from "@/lib/api/matches";
import { joinMatch } from "@/lib/server/features/matches/lobby";
import { route } from "@/lib/server/route";

export const POST = route(matches.join, ({ services, player, body, address }) =>
  joinMatch(services, player, body.invite, address),
);
