import type { Marking } from "../../../api/coach";
import { ApiError } from "../../../api/errors";
import { formatReason } from "../../../api/review";
import { parsePuzzle, puzzleStart } from "../../../engine/puzzle";
import { replayFrom } from "../../../engine/replay";
import { isSameStop } from "../../../solver/stops";
import type { Transaction } from "../../plumbing/database/database";
import type { Plumbing } from "../../plumbing/plumbing";
import { verifyMoves } from "../games/verify";
import { lockPlayer, type Player } from "../players/identify";
import type { Solving } from "../solving/solver";
import { limitPuzzles } from "./allowance";
import { posed, type PuzzleRow } from "./puzzle-row";
import { rate, type Rating, ratingOf, toPlayerRating, storeRating } from "./ratings";

/** Notes an answer, and gives the player's new rating if it was rated. */
async function record(
  tx: Transaction,
  userId: string,
  own: Rating,
  { id: puzzleId, gameId }: PuzzleRow,
  solved: boolean,
): Promise<Rating | null> {
  const where = { userId_puzzleId: { userId, puzzleId } };
  function note(against?: Rating): Promise<unknown> {
    const rated = { puzzleRating: against?.rating, puzzleDeviation: against?.deviation };
    const update = { at: new Date(), solved, isOpen: false, ...rated };
    return tx.puzzleAttempt.upsert({ where, create: { userId, puzzleId, ...update }, update });
  }
  // A mistake of one's own comes round again until it is solved, so there the last answer stands.
  if (gameId !== null) return note().then(() => null);
  if (typeof (await tx.puzzleAttempt.findUnique({ where }))?.solved === "boolean") {
    await tx.puzzleAttempt.update({ where, data: { isOpen: false } });
    return null;
  }

  const [puzzle] = await tx.$queryRaw<Rating[]>`
    SELECT rating, deviation, volatility FROM puzzles WHERE id = ${puzzleId}::uuid FOR NO KEY UPDATE`;
  const rated = rate(own, { ...puzzle, won: solved });
  await note(puzzle);
  await storeRating(tx, userId, rated);
  await tx.puzzle.update({ where: { id: puzzleId }, data: rate(puzzle, { ...own, won: !solved }) });
  return rated;
}

export async function attemptPuzzle(
  { db, solver, limiter }: Solving & Pick<Plumbing, "limiter">,
  player: Player,
  id: string,
  moves: string,
  address: string,
): Promise<Marking> {
  const userId = player.id;
  await limitPuzzles(limiter, address);
  const row = await db.puzzle.findFirst({ where: { id, OR: [{ gameId: null }, { game: { userId } }] } });
  if (!row) throw new ApiError("not_found", "There is no puzzle with this id.");
  const position = parsePuzzle(posed(row));
  verifyMoves(replayFrom(puzzleStart(position)), moves);
  const solved = isSameStop(moves, row.solution);
  // Before anything is written, so that a busy solver costs the player nothing.
  const verdict = solved ? null : await solver.run("judgeAnswer", position, moves);
  const miss = verdict?.reason ? { ...verdict, reason: formatReason(verdict.reason) } : null;

  return db.$transaction(async (tx) => {
    await lockPlayer(tx, player);
    const before = await ratingOf(tx, userId);
    const after = await record(tx, userId, before, row, solved);
    const change = after && Math.round(after.rating) - Math.round(before.rating);
    return { solved, solution: row.solution, ...toPlayerRating(after ?? before), change, miss };
  });
}
