// What the Tour's holes are called.
import type { GameLogs } from "../engine/result";
import { holeOf } from "../engine/tour/holes";
import { t } from "./t";

/** Undefined for a game that is on no hole of the Tour. */
export function holeNames(game: Pick<GameLogs, "rules" | "layout">): [title: string, details: string] | undefined {
  const hole = holeOf(game);
  return hole && [t(`tour.courses.${hole.course.id}`), t("tour.hole", { hole: hole.number })];
}
