import type { OwnMistake } from "../../../api/coach";
import type { Rules } from "../../../engine/rules";
import type { Plumbing } from "../../plumbing/plumbing";
import type { Player } from "../players/identify";
import { recentGames } from "./assess-games";
import { posed, type PuzzleRow } from "./puzzle-row";

/** The latest of the player's mistakes that they have not tried, or else one that they missed over a day ago. */
export async function nextMistake(
  services: Pick<Plumbing, "db" | "jobs">,
  { id: userId }: Player,
  rules: Rules,
): Promise<OwnMistake> {
  const { waiting } = await recentGames(services, userId, rules);
  const [row] = await services.db.$queryRaw<PuzzleRow[]>`
    SELECT puzzles.* FROM games JOIN puzzles ON "gameId" = games.id
      LEFT JOIN puzzle_attempts tried ON tried."puzzleId" = puzzles.id AND tried."userId" = ${userId}
    WHERE games."userId" = ${userId} AND games.rules = ${rules}::"Rules"
      AND (tried.at IS NULL OR NOT tried.solved AND tried.at < now() - interval '1 day')
    ORDER BY tried.at NULLS FIRST, "createdAt" DESC, puzzles.id LIMIT 1`;
  return { puzzle: row ? { ...posed(row), gameId: row.gameId!, played: row.played! } : null, pending: waiting.length };
}
