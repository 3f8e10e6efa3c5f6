import useSWRImmutable from "swr/immutable";
import { levelOf, type SavedGame } from "@/lib/client/games/saved-game";
import { askSolver } from "@/lib/client/solver/ask-solver";
import { isRelaxed } from "@/lib/client/table/path";
import { kindOf } from "@/lib/engine/game-kind";
import { gameTitle } from "@/lib/messages/kinds";
import { holeNames } from "@/lib/messages/tour";
import { useGames } from "../ui/use-client";
import { usePreferences } from "../ui/use-readable";
import { namesOf } from "./game-names";

/**
 * A listed game's names, as the table gave them. The server's copy lacks what the table knew, so that comes from this
 * device's own copy, or else from the solver, as it would at the table.
 */
export function useGameNames(listed: SavedGame): string[] {
  const game = useGames().get(listed.id) ?? listed;
  const preferences = usePreferences();
  const [kind, level] = [kindOf(game), levelOf(game)];
  // A daily or a match's hole is known by its title alone.
  const named = kind.kind === "free" ? holeNames(game) : [gameTitle(kind, game.number)];
  const { data: deal } = useSWRImmutable(!named && level === undefined && ["grade", game.rules, game.layout], () =>
    askSolver("describeDeal", game.rules, game.layout),
  );
  const graded = deal ? { ...game, facts: { best: deal.best, grade: deal.difficulty } } : game;
  return named ?? namesOf(graded, isRelaxed(preferences, game) && level === "beginner");
}
