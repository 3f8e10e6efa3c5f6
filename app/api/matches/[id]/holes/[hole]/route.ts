import { matches } from "@/lib/api/matches";
import { showHole } from "@/lib/server/features/matches/members";
import { route } from "@/lib/server/route";

export const GET = route(matches.hole, ({ services, player, params }) =>
  showHole(services, player, params.id, Number(params.hole)),
);
