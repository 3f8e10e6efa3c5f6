import { matches } from "@/lib/api/matches";
import { createMatch } from "@/lib/server/features/matches/lobby";
import { listMatches } from "@/lib/server/features/matches/members";
import { route } from "@/lib/server/route";

export const GET = route(matches.list, ({ services, player, query }) =>
  listMatches(services, player, query.open === "true"),
);

export const POST = route(matches.create, ({ services, player, body, address }) =>
  createMatch(services, player, body, address),
);
