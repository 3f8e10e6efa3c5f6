import { useMemo } from "react";
import type { Bests } from "@/lib/api/bests";
import { getClient } from "@/lib/client/client";
import { NO_BESTS } from "@/lib/client/feat";
import type { SavedGame } from "@/lib/client/games/saved-game";
import { type CourseProgress, tourProgress } from "@/lib/client/tour";
import { holeOf } from "@/lib/engine/tour/holes";
import { useKept } from "../../data/use-own-answer";
import { useRemembered } from "../../data/use-remembered";

export interface Before {
  /** Undefined where the player may have games that this device has not heard of. */
  bests: Bests | undefined;
  /** Only for a game on a hole of the Tour. */
  tour: CourseProgress[] | undefined;
}

const gamesBut = (id: string): SavedGame[] =>
  getClient()
    .library.all()
    .filter((game) => game.id !== id);

/** What the player has done apart from one game, so that its result can say what it added. */
export function useBefore(game: SavedGame): Before {
  const { id, rules } = game;
  const [input, isHole] = [{ query: { rules, except: id } }, !!holeOf(game)];
  const bests = useRemembered("GET /api/me/bests", input, `bests:${rules}`).data;
  const medals = useRemembered("GET /api/me/tour", isHole ? input : null, `tour:${rules}`).data;
  const tour = useMemo(
    () => (isHole ? tourProgress(rules, gamesBut(id), medals) : undefined),
    [isHole, rules, id, medals],
  );
  // Kept, because a newcomer becomes a guest, who has yet to be asked about, with their first save.
  return { bests: useKept(getClient().sync.ownership.owner() ? bests : NO_BESTS), tour };
}
