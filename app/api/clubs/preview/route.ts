import { clubs } from "@/lib/api/clubs";
import { previewClub } from "@/lib/server/features/clubs/read-club";
import { route } from "@/lib/server/route";

export const POST = route(clubs.preview, ({ services, player, body }) => previewClub(services, player, body.invite));
