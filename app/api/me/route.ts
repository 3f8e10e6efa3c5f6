import { players } from "@/lib/api/players";
import { route } from "@/lib/server/http/route";
import { deletePlayer } from "@/lib/server/players/player-data";
import { sessionCookie } from "@/lib/server/players/session-cookie";

export const DELETE = route(players.remove, async ({ services, player, headers }) => {
  await deletePlayer(services, player);
  headers.set("set-cookie", await sessionCookie(services.auth, null));
  return { deleted: true as const };
});
