import { players } from "@/lib/api/players";
import { route } from "@/lib/server/http/route";
import { exportPlayer } from "@/lib/server/players/player-data";

export const GET = route(players.exportData, ({ services, player, headers }) => {
  headers.set("content-disposition", 'attachment; filename="golf-solitaire.json"');
  return exportPlayer(services, player);
});
