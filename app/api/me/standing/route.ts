import { players } from "@/lib/api/players";
import { readStanding } from "@/lib/server/features/players/departures";
import { markBrowser } from "@/lib/server/features/players/known-browsers";
import { route } from "@/lib/server/route";

export const POST = route(players.standing, ({ services, player, body, request, headers }) => {
  // Every visit asks this, so a browser is marked however and whenever it signed in.
  if (player?.isGuest === false) markBrowser(services, request.headers, headers, player.id);
  return readStanding(services, player, body);
});
