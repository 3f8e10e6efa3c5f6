import { players } from "@/lib/api/players";
import { deletePlayer } from "@/lib/server/features/players/player-data";
import { route } from "@/lib/server/route";

export const DELETE = route(players.remove, async ({ services, player, headers }) => {
  await deletePlayer(services, player);
  headers.set("set-cookie", services.auth.sessionCookie(null));
  return { deleted: true as const };
});
