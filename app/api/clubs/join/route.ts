import { clubs } from "@/lib/api/clubs";
import { joinClub } from "@/lib/server/features/clubs/membership";
import { route } from "@/lib/server/route";

export const POST = route(clubs.join, ({ services, player, body, address }) =>
  joinClub(services, player, body.invite, address, body.date),
);
