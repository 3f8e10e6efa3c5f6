import { players } from "@/lib/api/players";
import { readStanding } from "@/lib/server/features/players/departures";
import { route } from "@/lib/server/route";

export const POST = route(players.standing, ({ services, player, body }) => readStanding(services, player, body.known));
