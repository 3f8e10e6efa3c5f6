import { parseLayout } from "../../../engine/layout";
import type { Prisma } from "../../plumbing/database/generated/client";
import type { Job } from "../../plumbing/jobs";
import type { Solving } from "../solving/solver";

/** Small enough that a hint or a numbered deal never waits long behind it. */
const BATCH_SIZE = 25;

/**
 * Stores the best score and difficulty of up to `limit` games that lack them, or whose grade is stale, and gives
 * how many it found. A save does not do this, so that it never waits for the solver.
 */
export async function gradeGames(
  { db, solver }: Solving,
  where: Prisma.GameWhereInput,
  limit: number,
): Promise<number> {
  const games = await db.game.findMany({
    where: { ...where, OR: [{ best: null }, { staleGrade: true }] },
    select: { id: true, rules: true, layout: true },
    take: limit,
  });
  for (let start = 0; start < games.length; start += BATCH_SIZE) {
    const batch = games.slice(start, start + BATCH_SIZE);
    const deals = await solver.run(
      "describeDeals",
      batch.map(({ rules, layout }) => ({ rules, layout: parseLayout(layout) })),
    );
    const grades = deals.map(({ best, difficulty, beginner = false }, index) => ({
      id: batch[index].id,
      best,
      difficulty,
      beginner,
    }));
    // A game that is being written is left for the next time, so this waits for nobody.
    await db.$executeRaw`
      UPDATE games SET best = grade.best, difficulty = grade.difficulty, beginner = grade.beginner, "staleGrade" = false
      FROM json_to_recordset(${JSON.stringify(grades)}::json)
        AS grade(id uuid, best smallint, difficulty "Difficulty", beginner boolean)
      WHERE games.id = grade.id
        AND games.id IN (SELECT id FROM games WHERE id = ANY (${grades.map(({ id }) => id)}::uuid[]) FOR UPDATE SKIP LOCKED)`;
  }
  return games.length;
}

/** After an upgrade, grades every stored game anew. A player who asks for statistics meanwhile has theirs done first. */
export async function regradeGames(solving: Solving, stopping: AbortSignal): Promise<void> {
  while (!stopping.aborted && (await gradeGames(solving, { staleGrade: true }, BATCH_SIZE)) > 0);
}

export const statsJobs = (solving: Solving): Job[] => [
  { name: "regrade-games", cron: "43 4 * * *", work: (_, stopping) => regradeGames(solving, stopping) },
];
