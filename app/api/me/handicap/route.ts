import { coach } from "@/lib/api/coach";
import { readHandicap } from "@/lib/server/features/coach/read-handicap";
import { route } from "@/lib/server/route";

export const GET = route(coach.handicap, ({ services, player, query }) => readHandicap(services, player, query.rules));
