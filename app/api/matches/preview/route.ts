import { matches } from "@/lib/api/matches";
import { previewMatch } from "@/lib/server/features/matches/lobby";
import { route } from "@/lib/server/route";

export const POST = route(matches.preview, ({ services, player, body }) => previewMatch(services, player, body.invite));
