import { matches } from "@/lib/api/matches";
import { rematch } from "@/lib/server/features/matches/lobby";
import { route } from "@/lib/server/route";

export const POST = route(matches.rematch, ({ services, player, params, query, address }) =>
  rematch(services, player, params.id, address, query.join === "true"),
);
