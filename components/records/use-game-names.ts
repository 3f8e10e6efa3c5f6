import useSWRImmutable from "swr/immutable";
import { levelOf, type SavedGame } from "@/lib/client/games/saved-game";
import { askSolver } from "@/lib/client/solver/ask-solver";
import { isRelaxed } from "@/lib/client/table/path";
import { kindOf } from "@/lib/engine/game-kind";
import { holeNames } from "@/lib/messages/tour";
import { useGames } from "../ui/use-client";
import { usePreferences } from "../ui/use-readable";
import { namesOf } from "./game-names";

/**
 * A listed game's names, as the table gave them. The server's copy lacks what the table knew, so that comes from this
 * device's own copy, or else from the solver, as it would at the table.
 */
export function useGameNames(listed: SavedGame): ReturnType<typeof namesOf> {
  const game = useGames().get(listed.id) ?? listed;
  const level = levelOf(game);
  const onTour = kindOf(game).kind === "free" ? holeNames(game) : undefined;
  const needsGrade = !onTour && level === undefined && game.daily === null;
  const { data: deal } = useSWRImmutable(needsGrade && ["grade", game.rules, game.layout], () =>
    askSolver("describeDeal", game.rules, game.layout),
  );
  const graded = deal ? { ...game, facts: { best: deal.best, grade: deal.difficulty } } : game;
  return onTour ?? namesOf(graded, isRelaxed(usePreferences(), game) && level === "beginner");
}
