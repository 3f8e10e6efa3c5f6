import { coach } from "@/lib/api/coach";
import { nextMistake } from "@/lib/server/features/coach/own-mistakes";
import { route } from "@/lib/server/route";

export const GET = route(coach.ownMistake, ({ services, player, query }) => nextMistake(services, player, query.rules));
