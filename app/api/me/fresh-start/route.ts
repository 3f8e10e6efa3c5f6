import { stats } from "@/lib/api/stats";
import { countGamesFrom, readFreshStart } from "@/lib/server/features/stats/fresh-start";
import { route } from "@/lib/server/route";

export const GET = route(stats.readFreshStart, ({ services, player }) => readFreshStart(services, player));
export const POST = route(stats.startAfresh, ({ services, player }) => countGamesFrom(services, player, new Date()));
export const DELETE = route(stats.undoFreshStart, ({ services, player }) => countGamesFrom(services, player, null));
