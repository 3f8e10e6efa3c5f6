import { matches } from "@/lib/api/matches";
import { seatBot } from "@/lib/server/features/matches/lobby";
import { route } from "@/lib/server/route";

export const POST = route(matches.addBot, ({ services, player, params, body }) =>
  seatBot(services, player, params.id, body.bot),
);
