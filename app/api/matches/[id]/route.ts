import { matches } from "@/lib/api/matches";
import { showMatch } from "@/lib/server/features/matches/members";
import { route } from "@/lib/server/route";

export const GET = route(matches.read, ({ services, player, params }) => showMatch(services, player, params.id));
