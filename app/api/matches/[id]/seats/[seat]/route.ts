import { matches } from "@/lib/api/matches";
import { unseat } from "@/lib/server/features/matches/lobby";
import { route } from "@/lib/server/route";

export const DELETE = route(matches.unseat, ({ services, player, params }) =>
  unseat(services, player, params.id, Number(params.seat)),
);
