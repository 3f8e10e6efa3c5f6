import { coach } from "@/lib/api/coach";
import { nextPuzzle } from "@/lib/server/features/coach/next-puzzle";
import { route } from "@/lib/server/route";

export const GET = route(coach.nextPuzzle, ({ services, player, address, query }) =>
  nextPuzzle(services, player, query, address),
);
