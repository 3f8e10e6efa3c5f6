import { games } from "@/lib/api/games";
import { readGame } from "@/lib/server/features/games/read-games";
import { saveGame } from "@/lib/server/features/games/save-game";
import { route } from "@/lib/server/route";

export const GET = route(games.read, ({ services, player, params }) => readGame(services, player, params.id));

export const PUT = route(games.save, ({ services, player, address, params, body }) =>
  saveGame(services, player, params.id, body, address),
);
