import { stats } from "@/lib/api/stats";
import { readPuzzleRecord } from "@/lib/server/features/stats/puzzle-record";
import { route } from "@/lib/server/route";

export const GET = route(stats.puzzles, ({ services, player, query }) =>
  readPuzzleRecord(services, player, query.rules),
);
