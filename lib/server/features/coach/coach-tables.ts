import type { Transaction } from "../../plumbing/database/database";
import type { Assessment, PuzzleAttempt } from "../../plumbing/database/generated/client";
import { pagesOf } from "../../plumbing/database/pages";
import type { PlayerTables } from "../players/player-data";
import { posed, type PuzzleRow } from "./puzzle-row";
import { rate, ratingOf, storeRating } from "./ratings";

const PAGE_SIZE = 500;

/**
 * Hands over the guest's earliest attempts, and gives how many. They are rated again as the player's next, but for
 * puzzles that the player has answered too.
 */
async function mergeAttempts(tx: Transaction, guestId: string, playerId: string, most: number | null): Promise<number> {
  await tx.$executeRaw`
    DELETE FROM puzzle_attempts own USING puzzle_attempts guest
    WHERE own."userId" = ${playerId} AND guest."userId" = ${guestId} AND own."puzzleId" = guest."puzzleId"
      AND own.solved IS NULL`;
  const moved = await tx.$queryRaw<{ rating: number; deviation: number; won: boolean; isRated: boolean }[]>`
    WITH moved AS (
      UPDATE puzzle_attempts SET "userId" = ${playerId} WHERE "userId" = ${guestId} AND "puzzleId" IN (
        SELECT "puzzleId" FROM puzzle_attempts guest WHERE "userId" = ${guestId}
          AND NOT EXISTS (SELECT FROM puzzle_attempts WHERE "userId" = ${playerId} AND "puzzleId" = guest."puzzleId")
        ORDER BY at LIMIT ${most}::int)
      RETURNING *
    )
    SELECT "puzzleRating" AS rating, "puzzleDeviation" AS deviation, solved AS won, "puzzleRating" IS NOT NULL AS "isRated"
    FROM moved ORDER BY at`;
  const results = moved.filter(({ isRated }) => isRated);
  if (results.length > 0) {
    const merged = results.reduce((rating, result) => rate(rating, result), await ratingOf(tx, playerId));
    await storeRating(tx, playerId, merged);
  }
  return moved.length;
}

/** These rows belong to a game, and change hands with it. */
const WITH_GAME = { merge: async () => {}, erase: "by foreign key" } as const;

export const COACH_TABLES: PlayerTables = {
  puzzle_attempts: {
    merge: (tx, { guestId, playerId }) => mergeAttempts(tx, guestId, playerId, null),
    lighten: async (tx, id, heirId) =>
      heirId !== null && (await mergeAttempts(tx, id, heirId, PAGE_SIZE)) === PAGE_SIZE,
    export: {
      as: "puzzleAttempts",
      read: (db, userId) =>
        pagesOf<Omit<PuzzleAttempt, "userId">>(PAGE_SIZE, (take, last) =>
          db.puzzleAttempt.findMany({
            where: { userId, ...(last && { puzzleId: { gt: last.puzzleId } }) },
            omit: { userId: true },
            orderBy: { puzzleId: "asc" },
            take,
          }),
        ),
    },
    erase: "by foreign key",
  },
  puzzle_ratings: {
    // The guest's attempts carry it over.
    merge: "dropped",
    export: {
      as: "puzzleRatings",
      async *read(db, userId) {
        yield await db.puzzleRating.findMany({ where: { userId }, omit: { userId: true } });
      },
    },
    erase: "by foreign key",
  },
  puzzles: {
    ...WITH_GAME,
    export: {
      as: "ownMistakes",
      async *read(db, userId) {
        const pages = pagesOf<PuzzleRow>(PAGE_SIZE, (take, last) =>
          db.puzzle.findMany({
            where: { game: { userId }, ...(last && { id: { gt: last.id } }) },
            orderBy: { id: "asc" },
            take,
          }),
        );
        for await (const page of pages)
          yield page.map((row) => ({ ...posed(row), gameId: row.gameId, played: row.played, solution: row.solution }));
      },
    },
  },
  assessments: {
    ...WITH_GAME,
    export: {
      as: "assessments",
      read: (db, userId) =>
        pagesOf<Assessment>(PAGE_SIZE, (take, last) =>
          db.assessment.findMany({
            where: { game: { userId }, ...(last && { gameId: { gt: last.gameId } }) },
            orderBy: { gameId: "asc" },
            take,
          }),
        ),
    },
  },
};
