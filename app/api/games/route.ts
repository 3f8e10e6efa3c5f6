import { games } from "@/lib/api/games";
import { listGames } from "@/lib/server/games/read-games";
import { route } from "@/lib/server/http/route";

export const GET = route(games.list, ({ services, player, query }) => listGames(services, player, query));
