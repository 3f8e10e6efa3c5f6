import { rounds } from "@/lib/api/rounds";
import { route } from "@/lib/server/http/route";
import { readScorecards } from "@/lib/server/rounds/scorecards";

export const GET = route(rounds.cards, async ({ services, player, params, query }) => ({
  cards: await readScorecards(services, player, query.rules, params.course),
}));
