import type { Db, Transaction } from "../../plumbing/database/database";
import { assessAgain } from "../coach/assess-games";
import { replayRow } from "../games/game-row";
import { type GameKinds, storedPolicy } from "../games/kind-policy";
import { resultColumns } from "../games/result-columns";
import type { Solving } from "../solving/solver";
import { gradeGames } from "./grade-games";

const BATCH_SIZE = 500;

async function rebuildGame(tx: Transaction, kinds: GameKinds, id: string): Promise<void> {
  const game = await tx.game.findUniqueOrThrow({ where: { id } });
  const result = resultColumns(game, replayRow(game), game.updatedAt);
  await tx.game.update({ where: { id }, data: { ...result, best: null, difficulty: null } });
  await storedPolicy(kinds, game).rebuild?.(tx, game);
}

/** Triggers keep the leaderboard's tallies in step. This makes them anew, holding back new results meanwhile. */
function recountScores(db: Db): Promise<void> {
  return db.$transaction(async (tx) => {
    await tx.$executeRaw`LOCK TABLE attempts IN SHARE MODE`;
    await tx.scoreTally.deleteMany();
    await tx.$executeRaw`
      INSERT INTO score_tallies (rules, date, score, count)
      SELECT rules, date, score, count(*) FROM attempts WHERE score IS NOT NULL GROUP BY 1, 2, 3`;
  });
}

/** Works out again everything that statistics and rankings read. Safe while the site runs. Gives the number of games. */
export async function rebuildFromLogs(
  services: Solving & { kinds: GameKinds },
  onProgress: (done: number) => void,
): Promise<number> {
  let done = 0;
  let after: string | null = null;
  for (;;) {
    const ids: string[] = await services.db.$transaction(async (tx) => {
      const games = await tx.$queryRaw<{ id: string }[]>`
        SELECT id FROM games WHERE ${after}::uuid IS NULL OR id > ${after}::uuid ORDER BY id LIMIT ${BATCH_SIZE}::int FOR UPDATE`;
      for (const { id } of games) await rebuildGame(tx, services.kinds, id);
      return games.map(({ id }) => id);
    });
    if (ids.length === 0) break;
    await gradeGames(services, { id: { in: ids } }, BATCH_SIZE);
    done += ids.length;
    after = ids[ids.length - 1];
    onProgress(done);
  }
  await recountScores(services.db);
  await assessAgain(services);
  return done;
}
