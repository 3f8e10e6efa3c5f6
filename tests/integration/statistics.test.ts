import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readDailyRecord } from "@/lib/server/features/daily/record";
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

  /** A new player with these games, in this order, stored without logs to match. */
  async function playerWith(games: object[]) {
    const player = await createPlayer(services.db);
    const common = { rules: "strict", layout: "", lines: ["d"], elapsedMs: 0, updatedAt: new Date(), best: 0 };
    const outcome = { status: "playing", cardsLeft: 9, stockLeft: 0, score: 9, assisted: false };
    const data = games.map((game, index) => ({
      id: randomUUID(),
      userId: player.id,
      createdAt: new Date(index),
      ...common,
      ...outcome,
      ...game,
    }));
    await services.db.game.createMany({ data });
    return player;
  }

  test("streaks, trends and counts are those of a walk through the games", async () => {
    const histories = fc.array(fc.option(fc.integer({ min: -3, max: 2 })), { maxLength: 160, size: "max" });
    for (const results of [
      [],
      [null],
      [0, 0, null],
      [0, null, null],
      [0, 1],
      ...fc.sample(histories, { seed: 15, numRuns: 8 }),
    ]) {
      const games = results.map((score) =>
        score === null ? {} : { score, firstScore: score, status: score > 0 ? "lost" : "won" },
      );
      const runs = results
        .map((score) => (score === null ? "?" : score > 0 ? "L" : "W"))
        .join("")
        .replace(/\?$/, "")
        .split(/[L?]/);
      const finished = results.filter((score) => score !== null);
      expect(await readStats(services, await playerWith(games), "strict")).toMatchObject({
        won: runs.join("").length,
        winStreak: { current: runs.at(-1)!.length, best: Math.max(...runs.map(({ length }) => length)) },
        averageScore: finished.length === 0 ? null : finished.reduce((sum, score) => sum + score) / finished.length,
        trend: finished.slice(-100),
        firstTrend: finished.slice(-100),
        scores: [-3, -2, -1, 0, 1, 2]
          .map((score) => ({ score, count: finished.filter((other) => other === score).length }))
          .filter(({ count }) => count > 0),
      });
    }
  });

  async function dailyStreak(dates: string[], today: string) {
    const games = dates.map((date) => ({ daily: new Date(date), wonAt: new Date(date) }));
    return (await readDailyRecord(services, await playerWith(games), today, today)).streak;
  }

  test("a streak counts consecutive dates once each, across a month's end", async () => {
    const dates = ["2028-03-01", "2028-02-28", "2028-02-29", "2028-02-29", "2028-03-03"];
    expect(await dailyStreak(dates, "2028-03-04")).toEqual({ current: 1, best: 3 });
    expect(await dailyStreak(dates, "2028-03-05")).toEqual({ current: 0, best: 3 });
    expect(await dailyStreak([], "2028-03-05")).toEqual({ current: 0, best: 0 });
  });

  test("tomorrow's daily, won from a link, leaves a streak standing and joins it once today is won", async () => {
    const dates = ["2027-03-01", "2027-03-02", "2027-03-03", "2027-03-05"];
    expect(await dailyStreak(dates, "2027-03-04")).toEqual({ current: 3, best: 3 });
    expect(await dailyStreak([...dates, "2027-03-04"], "2027-03-04")).toEqual({ current: 5, best: 5 });
    expect(await dailyStreak(dates, "2027-03-05")).toEqual({ current: 1, best: 3 });
  });
});
