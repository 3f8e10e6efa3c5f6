import { type Feat, featOf, isLatest } from "@/lib/client/feat";
import type { TableState } from "@/lib/client/table/table";
import { type Medal, medalEarned } from "@/lib/engine/medal";
import { longestRunPlayed } from "@/lib/engine/run";
import { holeOf } from "@/lib/engine/tour/holes";
import { scoreAt } from "../outcome";
import type { Seat } from "../use-seat";
import { finishesCourse, type HoleResult } from "./hole-ending";
import { useBefore } from "./use-before";

export interface Gains {
  /** It takes the game's medal, since a daily's is known only once the server has spoken. */
  featWith(medal: Medal | null): Feat | null;
  onTour: HoleResult | undefined;
  hasFinishedCourse: boolean;
}

/** What the ending on the table added. */
export function useGains(seat: Seat, state: TableState): Gains {
  const { game, replay } = state;
  const { bests, tour } = useBefore(game);
  const games = seat.client.library.all();
  const hole = holeOf(game);
  const onTour = hole && { hole, medal: medalEarned(game, hole), before: tour! };
  const ended = { game, score: scoreAt(state), longestRun: longestRunPlayed(replay.step) };
  return {
    featWith: (medal) => (bests ? featOf({ ...ended, isGold: medal === "gold" }, bests, games) : null),
    onTour,
    hasFinishedCourse: !!onTour && isLatest(game, games) && finishesCourse(onTour),
  };
}
