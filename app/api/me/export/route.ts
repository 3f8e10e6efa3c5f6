import { players } from "@/lib/api/players";
import { exportPlayer } from "@/lib/server/features/players/player-data";
import { route } from "@/lib/server/route";

export const GET = route(players.exportData, ({ services, player, headers }) => {
  headers.set("content-disposition", 'attachment; filename="golf-solitaire.json"');
  return exportPlayer(services, player);
});
