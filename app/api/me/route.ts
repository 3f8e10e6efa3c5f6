import { players } from "@/lib/api/players";
import { unmarkBrowser } from "@/lib/server/features/players/known-browsers";
import { deletePlayer } from "@/lib/server/features/players/player-data";
import { route } from "@/lib/server/route";

export const DELETE = route(players.remove, async ({ services, player, request, headers }) => {
  await deletePlayer(services, player);
  services.auth.setSession(request.headers, headers, null);
  unmarkBrowser(services, request.headers, headers, player.id);
  return { deleted: true as const };
});
