import type { OwnMistake, PosedPosition } from "../../../api/coach";
import { parseLayout } from "../../../engine/layout";
import { parsePuzzle, puzzleStart } from "../../../engine/puzzle";
import { attemptSteps, replayLog } from "../../../engine/replay";
import type { Rules } from "../../../engine/rules";
import type { Plumbing } from "../../plumbing/plumbing";
import { type GameRow, replayRow } from "../games/game-row";
import { lockPlayer, type Player } from "../players/identify";
import { recentGames } from "./assess-games";
import { handOut } from "./hand-out";
import { posed, type PuzzleRow } from "./puzzle-row";

type Mistake = NonNullable<OwnMistake["puzzle"]>;

/** Finds the play of a game in which a run was made from a position. */
function placeIn(game: GameRow, puzzle: PosedPosition, played: string): Pick<Mistake, "ending" | "index"> {
  const start = puzzleStart(parsePuzzle(puzzle));
  const result = replayRow(game);
  for (const ending of ["first", "final"] as const) {
    const moves = result[ending]?.moves ?? "";
    const index = attemptSteps(replayLog(game.rules, parseLayout(game.layout), moves).step).findIndex(
      ({ position: { heights, drawn } }) => drawn === start.drawn && heights.join() === start.heights.join(),
    );
    if (index >= 0 && moves.slice(index).split("d")[0] === played) return { ending, index };
  }
  return { ending: "final", index: null };
}

/** The mistake that the player has left open, or the latest that they have not tried, or one missed over a day ago. */
export async function nextMistake(
  services: Pick<Plumbing, "db" | "jobs">,
  { id: userId }: Player,
  rules: Rules,
): Promise<OwnMistake> {
  const { waiting } = await recentGames(services, userId, rules, "ever");
  const [row] = await services.db.$queryRaw<PuzzleRow[]>`
    SELECT puzzles.* FROM games JOIN puzzles ON "gameId" = games.id
      LEFT JOIN puzzle_attempts tried ON tried."puzzleId" = puzzles.id AND tried."userId" = ${userId}
    WHERE games."userId" = ${userId} AND games.rules = ${rules}::"Rules"
      AND (tried.solved IS NULL OR NOT tried.solved AND tried.at < now() - interval '1 day')
    ORDER BY tried."isOpen" IS NOT TRUE, tried.at NULLS FIRST, "createdAt" DESC, puzzles.id LIMIT 1`;
  const game = row && (await services.db.game.findUnique({ where: { id: row.gameId! } }));
  if (!game) return { puzzle: null, pending: waiting.length };
  await services.db.$transaction(async (tx) => {
    await lockPlayer(tx, { id: userId });
    await handOut(tx, userId, row.id);
  });
  const [puzzle, played] = [posed(row), row.played!];
  return { puzzle: { ...puzzle, gameId: game.id, played, ...placeIn(game, puzzle, played) }, pending: waiting.length };
}
