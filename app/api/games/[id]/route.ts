import { games } from "@/lib/api/games";
import { readGame } from "@/lib/server/games/read-games";
import { saveGame } from "@/lib/server/games/save-game";
import { route } from "@/lib/server/http/route";
import { limitNewGames } from "@/lib/server/limits/allowances";

export const GET = route(games.read, ({ services, player, params }) => readGame(services, player, params.id));

export const PUT = route(games.save, ({ services, player, address, params, body }) =>
  saveGame(services, player, params.id, body, () => limitNewGames(services.limiter, address)),
);
