import { rounds } from "@/lib/api/rounds";
import { readOpenRounds } from "@/lib/server/features/rounds/scorecards";
import { route } from "@/lib/server/route";

export const GET = route(rounds.unfinished, async ({ services, player }) => ({
  rounds: await readOpenRounds(services, player),
}));
