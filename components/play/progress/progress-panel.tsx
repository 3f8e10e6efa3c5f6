import { useEffect } from "react";
import type { SavedGame } from "@/lib/client/games/saved-game";
import { tourHole } from "@/lib/client/table/tour-hole";
import { standingOn } from "@/lib/client/tour";
import { holeOf } from "@/lib/engine/tour/holes";
import { holeNames } from "@/lib/messages/tour";
import { useBefore } from "./use-before";

/** Shows nothing. It asks during play for what the result will need, and tells the table of a hole of the Tour. */
export default function ProgressPanel({ game }: { game: SavedGame }): null {
  const { tour } = useBefore(game);
  const hole = holeOf(game);
  const isHelpFree = hole && standingOn(hole, tour!).medal === "gold";
  useEffect(() => {
    tourHole.set(hole ? { names: holeNames(hole)!, isHelpFree: !!isHelpFree } : null);
    return () => tourHole.set(null);
  }, [hole, isHelpFree]);
  return null;
}
