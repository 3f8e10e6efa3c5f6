import { clubs } from "@/lib/api/clubs";
import { renameClub } from "@/lib/server/features/clubs/membership";
import { route } from "@/lib/server/route";

export const PUT = route(clubs.rename, ({ services, player, params, body }) =>
  renameClub(services, player, params.id, body.name),
);
