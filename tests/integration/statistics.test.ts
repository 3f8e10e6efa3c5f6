import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { parseLayout } from "@/lib/engine/layout";
import { readUsage } from "@/lib/server/features/admin/usage";
import { usageWindow } from "@/lib/server/features/admin/usage-window";
import { readWinRates } from "@/lib/server/features/admin/win-rates";
import { readDailyRecord } from "@/lib/server/features/daily/record";
import { countGamesFrom, readFreshStart } from "@/lib/server/features/stats/fresh-start";
import { readStats } from "@/lib/server/features/stats/player-stats";
import { rebuildFromLogs } from "@/lib/server/features/stats/rebuild";
import { describeDeal } from "@/lib/solver/describe-deal";
import { USUAL_DATABASES } from "../support/databases";
import { referenceDeals } from "../support/fixtures";
import { bestRoute, losingLine } from "../support/routes";
import { absorb, dailyOn, setClock, suiteServices } from "../support/suite-services";
import { createPlayer, saveBody } from "../support/use-cases";

/** Suits play no part, so swapping two gives the same play on other cards. */
const resuited = (deal, [a, b]: string) => ({
  ...deal,
  layout: deal.layout.replace(RegExp(`[${a}${b}]`, "g"), (suit: string) => (suit === a ? b : a)),
});

describe.each(USUAL_DATABASES)("statistics on the %s database", (database) => {
  const services = suiteServices(database);

  test("a game counts once, whatever is restarted, retried or merged, and the logs rebuild it all", async () => {
    const player = await createPlayer(services.db);
    const [two, four] = [1, 3].map((index) => ({ rules: "queens", layout: referenceDeals[index].layout }) as const);
    const history = [
      [two, [[bestRoute(two)], [bestRoute(two)], [`r${bestRoute(two)}`]], 50_000],
      [four, [[losingLine(four)]], 10_000],
      [resuited(two, "CD"), [[`${losingLine(two)}r${bestRoute(two)}`]], 70_000],
      [resuited(four, "CD"), [[bestRoute(four)]], 40_000],
      [resuited(two, "HS"), [["d"]], 1000],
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
      wonReplays: 0,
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
      .$executeRaw`UPDATE games SET "finalScore" = 9, "firstScore" = 9, assisted = false, best = 9, difficulty = NULL`;
    await services.db.$executeRaw`UPDATE attempts SET score = 9 WHERE score IS NOT NULL`;
    await services.db.$executeRaw`UPDATE score_tallies SET count = 77`;
    expect(await rebuildFromLogs(services, () => {})).toBe(await services.db.game.count());
    expect(await readStats(services, player, "queens")).toEqual(stats);
    expect(await daily.board(player)).toMatchObject({ players: 1, you: { score: daily.best } });
  });

  test("a fresh start leaves earlier games out, through a rebuild and a sign-up, and can be undone", async () => {
    const [guest, account, veteran] = [
      await createPlayer(services.db),
      await createPlayer(services.db, "Ann"),
      await createPlayer(services.db, "Vic"),
    ];
    const daily = await dailyOn(services, "2031-03-04");
    const deal = { rules: "wrap", layout: referenceDeals[1].layout } as const;
    const save = (player, line: string, id = randomUUID()) =>
      saveBody(services.db, player, id, { ...deal, lines: [line] });
    await daily.save(guest, daily.win);
    await save(veteran, "d");
    const underWay = await save(guest, losingLine(deal).slice(0, 3));
    setClock("2031-03-04T13:00Z");
    await countGamesFrom(services, guest, new Date());
    expect(await readStats(services, guest, "wrap")).toMatchObject({ played: 0, winStreak: { best: 0 }, trend: [] });

    setClock("2031-03-04T14:00Z");
    await save(guest, losingLine(deal), underWay.id);
    await save(guest, bestRoute(deal));
    await absorb(services, guest, account);
    await rebuildFromLogs(services, () => {});
    expect(await readStats(services, account, "wrap")).toMatchObject({ played: 1, won: 1 });
    expect((await readDailyRecord(services, account)).streak.current).toBe(1);
    expect((await daily.board(account)).you).not.toBeNull();
    await countGamesFrom(services, account, null);
    expect(await readStats(services, account, "wrap")).toMatchObject({ played: 3, won: 2 });

    const other = await createPlayer(services.db);
    await countGamesFrom(services, other, new Date());
    await absorb(services, other, veteran);
    expect(await readFreshStart(services, veteran)).toEqual({ since: null });
  });

  /** A new player with these games, in this order, stored without logs to match. No rebuild can follow it. */
  async function playerWith(games: object[]) {
    const player = await createPlayer(services.db);
    const common = { rules: "strict", layout: "", lines: ["d"], elapsedMs: 0, updatedAt: new Date(), best: 0 };
    const outcome = { status: "playing", cardsLeft: 9, stockLeft: 0, score: 9, assisted: false };
    const data = games.map((game, index) => ({
      id: randomUUID(),
      userId: player.id,
      startedAt: new Date(index),
      ...common,
      ...outcome,
      ...game,
    }));
    await services.db.game.createMany({ data });
    onTestFinished(async () => void (await services.db.user.delete({ where: { id: player.id } })));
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
      const games = results.map((score) => (score === null ? {} : { firstScore: score, finalScore: score }));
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

  test("the admin's charts count players, first games, returns and wins as they happened", async () => {
    const [admin, veteran, keen, slow, gone] = await Promise.all([1, 2, 3, 4, 5].map(() => createPlayer(services.db)));
    await services.db.user.update({ where: { id: admin.id }, data: { isAdmin: true } });
    const deal = { rules: "wrap", layout: referenceDeals[1].layout } as const;
    const [win, loss] = [bestRoute(deal), losingLine(deal)];
    for (const [time, player, line] of [
      ["01-05T12:00", veteran, win],
      ["03-01T00:00", veteran, `h${win}`],
      ["03-01T08:00", keen, win],
      ["03-01T09:00", keen, loss],
      ["03-01T10:00", slow, `${loss}r${win}`],
      ["03-01T23:59", gone, "d"],
      ["03-02T00:00", keen, "d"],
      ["03-03T00:00", admin, ""],
      ["03-08T23:59", slow, "d"],
      ["03-09T00:00", gone, "d"],
    ] as const) {
      setClock(`2032-${time}Z`);
      await saveBody(services.db, player, randomUUID(), { ...deal, lines: [line] });
    }
    const tuesday = await dailyOn(services, "2032-03-09");
    await tuesday.save(keen, tuesday.loss);
    await tuesday.save(keen, tuesday.win);
    await tuesday.save(slow, tuesday.win);

    const { days } = await readUsage(services, admin);
    expect(days).toHaveLength(28);
    expect(days.slice(-9, -6)).toEqual([
      {
        date: "2032-03-01",
        players: 4,
        games: 5,
        newcomers: 3,
        endedFirst: 2,
        wonFirst: 1,
        backNextDay: 1,
        backInWeek: 2,
      },
      {
        date: "2032-03-02",
        players: 1,
        games: 1,
        newcomers: 0,
        endedFirst: 0,
        wonFirst: 0,
        backNextDay: 0,
        backInWeek: null,
      },
      expect.objectContaining({ players: 0 }),
    ]);
    expect(await usageWindow(services.db, 6)).toEqual({ from: new Date("2032-03-03"), isCut: true });
    expect((await usageWindow(services.db, 3)).from).toEqual(new Date("2032-03-09T00:00:00.001Z"));

    // The veteran's game and the keen player's second were on cards that they had seen.
    const { levels, weekdays } = await readWinRates(services, admin, "wrap");
    expect(levels).toMatchObject([
      { level: describeDeal("wrap", parseLayout(deal.layout), null).difficulty, games: 2, won: 1, wonUnassisted: 1 },
    ]);
    expect(weekdays).toMatchObject([{ weekday: 2, games: 2, won: 1 }]);
    // Tuesday's band.
    expect(Math.abs(weekdays[0].reference.crowd - 0.675)).toBeLessThan(0.075);
  });

  test("the admin's charts count a game on the day that it was played, and a guest whose cookie was lost once", async () => {
    const [admin, guest, second, third] = await Promise.all([1, 2, 3, 4].map(() => createPlayer(services.db)));
    await services.db.user.update({ where: { id: admin.id }, data: { isAdmin: true } });
    const save = (player, number: number, more = {}) =>
      saveBody(services.db, player, randomUUID(), {
        rules: "wrap",
        layout: referenceDeals[number].layout,
        lines: ["d"],
        ...more,
      });
    setClock("2033-03-02T12:00Z");
    const offline = await save(guest, 1, { playedAgoMs: 24 * 3_600_000 });
    await save(guest, 2);
    setClock("2033-03-02T13:00Z");
    const copy = await save(second, 1, { copyOf: offline.id });
    const later = await save(second, 3);
    setClock("2033-03-03T12:00Z");
    await save(third, 1, { copyOf: copy.id });
    await save(third, 3, { copyOf: later.id });
    await save(third, 4);
    expect((await readUsage(services, admin)).days.slice(-3)).toMatchObject([
      { players: 1, games: 1, newcomers: 1, backNextDay: 1 },
      { players: 1, games: 2, newcomers: 0 },
      { players: 1, games: 1, newcomers: 0 },
    ]);
  });
});
