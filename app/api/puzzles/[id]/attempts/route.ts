import { coach } from "@/lib/api/coach";
import { attemptPuzzle } from "@/lib/server/features/coach/attempt-puzzle";
import { route } from "@/lib/server/route";

export const POST = route(coach.attempt, ({ services, player, address, params, body }) =>
  attemptPuzzle(services, player, params.id, body.moves, address),
);
