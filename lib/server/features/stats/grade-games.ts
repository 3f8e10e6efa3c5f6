import { parseLayout } from "../../../engine/layout";
import type { Prisma } from "../../plumbing/database/generated/client";
import type { Solving } from "../solving/solver";

/** Small enough that a hint or a numbered deal never waits long behind it. */
const BATCH_SIZE = 25;

/**
 * Stores the best score and difficulty of up to `limit` games that lack them. A save does not do this,
 * so that it never waits for the solver.
 */
export async function gradeGames({ db, solver }: Solving, where: Prisma.GameWhereInput, limit: number): Promise<void> {
  const games = await db.game.findMany({
    where: { ...where, best: null },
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
    await db.$executeRaw`
      UPDATE games SET best = grade.best, difficulty = grade.difficulty, beginner = grade.beginner
      FROM json_to_recordset(${JSON.stringify(grades)}::json)
        AS grade(id uuid, best smallint, difficulty "Difficulty", beginner boolean)
      WHERE games.id = grade.id`;
  }
}
