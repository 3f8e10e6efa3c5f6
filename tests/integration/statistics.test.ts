import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { readStats } from "@/lib/server/features/stats/player-stats";
import { rebuildFromLogs } from "@/lib/server/features/stats/rebuild";
import { DATABASES } from "../support/databases";
import { referenceDeals } from "../support/fixtures";
import { bestRoute, losingLine } from "../support/routes";
import { dailyOn, suiteServices } from "../support/suite-services";
import { createPlayer, saveBody } from "../support/use-cases";

describe.each(DATABASES)("statistics on the %s database", (database) => {
  const services = suiteServices(database);

  test("a game counts once, whatever is restarted, retried or merged, and the logs rebuild it all", async () => {
    const player = await createPlayer(services.db);
    const [two, four] = [1, 3].map((index) => ({ rules: "queens", layout: referenceDeals[index].layout }) as const);
    const history = [
      [two, [[bestRoute(two)], [bestRoute(two)], [`r${bestRoute(two)}`]], 50_000],
      [four, [[losingLine(four)]], 10_000],
      [two, [[`${losingLine(two)}r${bestRoute(two)}`]], 70_000],
      [four, [[bestRoute(four)]], 40_000],
      [two, [["d"]], 1000],
      [two, [[""]], 0],
    ];
    let lostScore;
    for (const [deal, saves, elapsedMs] of history) {
      const id = randomUUID();
      for (const lines of saves) {
        const { outcome } = await saveBody(services.db, player, id, { ...deal, lines, elapsedMs });
        if (outcome.status === "lost") lostScore = outcome.score;
      }
      await services.db.$executeRaw`SELECT pg_sleep(0.002)`;
    }

    const stats = await readStats(services, player, "queens");
    expect(stats).toEqual({
      played: 5,
      won: 3,
      wonFirstTry: 2,
      averageFirstScore: 14,
      wonUnassisted: 1,
      winStreak: { current: 2, best: 2 },
      averageScore: (lostScore - 12) / 4,
      strokesOverBest: (lostScore + 2) / 4,
      fastestWinMs: 40_000,
      bestRound: null,
      trend: [-5, lostScore, -5, -2],
      firstTrend: [-5, lostScore, 28, -2],
      scores: [
        { score: -5, count: 2 },
        { score: -2, count: 1 },
        { score: lostScore, count: 1 },
      ],
      ungraded: 0,
    });
    const byDifficulty = await Promise.all(
      ["easy", "medium", "hard"].map((difficulty) => readStats(services, player, "queens", difficulty)),
    );
    expect(byDifficulty.reduce((sum, { played }) => sum + played, 0)).toBe(5);
    expect((await readStats(services, player, "strict")).played).toBe(0);

    const daily = await dailyOn(services, "2030-04-01");
    await daily.save(player, daily.win);
    await services.db
      .$executeRaw`UPDATE games SET status = 'lost', score = 9, assisted = false, best = 9, difficulty = NULL`;
    await services.db.$executeRaw`UPDATE attempts SET score = 9 WHERE score IS NOT NULL`;
    await services.db.$executeRaw`UPDATE score_tallies SET count = 77`;
    expect(await rebuildFromLogs(services, () => {})).toBe(await services.db.game.count());
    expect(await readStats(services, player, "queens")).toEqual(stats);
    expect(await daily.board(player)).toMatchObject({ players: 1, you: { score: daily.best } });
  });
});
