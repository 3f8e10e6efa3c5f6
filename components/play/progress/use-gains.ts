import { type Feat, featOf } from "@/lib/client/feat";
import type { TableState } from "@/lib/client/table/table";
import { medalEarned } from "@/lib/engine/medal";
import { resultOf } from "@/lib/engine/result";
import { longestRunPlayed } from "@/lib/engine/run";
import { holeOf } from "@/lib/engine/tour/holes";
import { scoreAt } from "../outcome";
import type { Seat } from "../use-seat";
import type { HoleResult } from "./hole-ending";
import { useBefore } from "./use-before";

/** What the ending on the table added. */
export function useGains(seat: Seat, state: TableState): { feat: Feat | null; onTour: HoleResult | undefined } {
  const { game, replay } = state;
  const { bests, tour } = useBefore(game);
  const hole = holeOf(game);
  const onTour = hole && { hole, medal: medalEarned(game, hole), before: tour! };
  const { first } = resultOf(game);
  const isRanked = game.daily !== null && !!first?.isUnaided && !seat.unranked.has(game.id);
  const isGold = onTour ? onTour.medal === "gold" : isRanked && first.score === game.facts?.best;
  const ended = { game, score: scoreAt(state), longestRun: longestRunPlayed(replay.step), isGold };
  return { feat: bests ? featOf(ended, bests, seat.client.library.all()) : null, onTour };
}
