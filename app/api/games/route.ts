import { games } from "@/lib/api/games";
import { listGames } from "@/lib/server/features/games/read-games";
import { route } from "@/lib/server/route";

export const GET = route(games.list, ({ services, player, query }) => listGames(services, player, query));
