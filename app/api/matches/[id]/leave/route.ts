import { matches } from "@/lib/api/matches";
import { leaveMatch } from "@/lib/server/features/matches/members";
import { route } from "@/lib/server/route";

export const POST = route(matches.leave, ({ services, player, params }) => leaveMatch(services, player, params.id));
