import { matches } from "@/lib/api/matches";
import { playMoves } from "@/lib/server/features/matches/members";
import { route } from "@/lib/server/route";

export const PUT = route(matches.move, ({ services, player, params, body }) =>
  playMoves(services, player, params.id, body),
);
