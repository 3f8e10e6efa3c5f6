import { rounds } from "@/lib/api/rounds";
import { readScorecards } from "@/lib/server/features/rounds/scorecards";
import { route } from "@/lib/server/route";

export const GET = route(rounds.cards, async ({ services, player, params, query }) => ({
  cards: await readScorecards(services, player, query.rules, params.course),
}));
