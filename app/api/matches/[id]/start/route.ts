import { matches } from "@/lib/api/matches";
import { startMatch } from "@/lib/server/features/matches/lobby";
import { route } from "@/lib/server/route";

export const POST = route(matches.start, ({ services, player, params }) => startMatch(services, player, params.id));
