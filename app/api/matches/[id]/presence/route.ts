import { matches } from "@/lib/api/matches";
import { attend } from "@/lib/server/features/matches/presence";
import { route } from "@/lib/server/route";

export const POST = route(matches.attend, ({ services, player, params }) => attend(services, player, params.id));
