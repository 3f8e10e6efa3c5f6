import { clubs } from "@/lib/api/clubs";
import { closeClub } from "@/lib/server/features/clubs/membership";
import { readClub } from "@/lib/server/features/clubs/read-club";
import { route } from "@/lib/server/route";

export const GET = route(clubs.read, ({ services, player, params, query }) =>
  readClub(services, player, params.id, query.date),
);

export const DELETE = route(clubs.close, async ({ services, player, params }) => {
  await closeClub(services, player, params.id);
  return { closed: true as const };
});
