import { parseLayout } from "../../engine/layout";
import { scoreOf } from "../../engine/position";
import { replayLog } from "../../engine/replay";
import type { Db, Transaction } from "../database/database";
import type { GameRow } from "../games/game-row";
import { resultOf } from "../games/result";
import type { Services } from "../services";
import { gradeGames } from "./grade-games";

const BATCH_SIZE = 500;

async function rebuildGame(tx: Transaction, game: GameRow): Promise<void> {
  const { id, rules } = game;
  const layout = parseLayout(game.layout);
  // When a win arrived is the one fact that no log holds, so it is kept.
  await tx.game.update({
    where: { id },
    data: { ...resultOf({ ...game, layout }, game.updatedAt), best: null, difficulty: null },
  });
  const attempt = game.daily && (await tx.attempt.findUnique({ where: { gameId: id, state: "ranked" } }));
  if (attempt?.log)
    await tx.attempt.update({
      where: { gameId: id },
      data: { score: scoreOf(replayLog(rules, layout, attempt.log).step.position) },
    });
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
  services: Pick<Services, "db" | "solver">,
  onProgress: (done: number) => void,
): Promise<number> {
  let done = 0;
  let after: string | null = null;
  for (;;) {
    const ids: string[] = await services.db.$transaction(async (tx) => {
      const games = await tx.$queryRaw<GameRow[]>`
        SELECT * FROM games WHERE ${after}::uuid IS NULL OR id > ${after}::uuid ORDER BY id LIMIT ${BATCH_SIZE}::int FOR UPDATE`;
      for (const game of games) await rebuildGame(tx, game);
      return games.map(({ id }) => id);
    });
    if (ids.length === 0) return recountScores(services.db).then(() => done);
    await gradeGames(services, { id: { in: ids } }, BATCH_SIZE);
    done += ids.length;
    after = ids[ids.length - 1];
    onProgress(done);
  }
}
