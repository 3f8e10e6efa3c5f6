import { clubs } from "@/lib/api/clubs";
import { createClub } from "@/lib/server/features/clubs/membership";
import { listClubs } from "@/lib/server/features/clubs/read-club";
import { route } from "@/lib/server/route";

export const GET = route(clubs.list, async ({ services, player }) => ({ clubs: await listClubs(services, player) }));

export const POST = route(clubs.create, ({ services, player, body, address }) =>
  createClub(services, player, body, address),
);
