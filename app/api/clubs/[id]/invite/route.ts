import { clubs } from "@/lib/api/clubs";
import { replaceInvite } from "@/lib/server/features/clubs/membership";
import { route } from "@/lib/server/route";

export const POST = route(clubs.replaceInvite, ({ services, player, params }) =>
  replaceInvite(services, player, params.id),
);
