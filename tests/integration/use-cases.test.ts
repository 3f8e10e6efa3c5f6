// Use cases called in this process, where the clock can be set.
import { randomUUID } from "node:crypto";
import { afterAll, afterEach, beforeAll, describe, expect, inject, test, vi } from "vitest";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout, parseLayout } from "@/lib/engine/layout";
import { startPosition } from "@/lib/engine/position";
import { RULE_SETS } from "@/lib/engine/rules";
import { readDaily } from "@/lib/server/daily/daily-deal";
import { readLeaderboard } from "@/lib/server/daily/leaderboard";
import { readDailyRecord } from "@/lib/server/daily/record";
import { absorbGuest } from "@/lib/server/players/absorb-guest";
import { readScorecards } from "@/lib/server/rounds/scorecards";
import { startSolver } from "@/lib/server/solving/solver";
import { readStats } from "@/lib/server/stats/player-stats";
import { rebuildFromLogs } from "@/lib/server/stats/rebuild";
import { play } from "@/lib/solver/caddie";
import { gradeDeal } from "@/lib/solver/difficulty";
import { DATABASES } from "../support/databases";
import { referenceDeals } from "../support/fixtures";
import { bestRoute, losingLine } from "../support/routes";
import { runSchedule } from "../support/sync-simulation";
import { createPlayer, openTestDatabase, saveBody } from "../support/use-cases";

const setClock = (time: string) => vi.useFakeTimers({ toFake: ["Date"], now: new Date(time) });

describe.each(DATABASES)("on the %s database", (kind) => {
  let database, db, services;
  beforeAll(async () => {
    database = await openTestDatabase(kind === "embedded" ? undefined : inject("postgresUrl"));
    db = database.db;
    services = { db, solver: startSolver() };
  });
  afterEach(() => void vi.useRealTimers());
  afterAll(() => services.solver.close().then(database.close));

  const absorb = (guest, player) =>
    db.$transaction((tx) =>
      absorbGuest(tx, { guestId: guest.id, playerId: player.id, sessionId: "none", keepDevices: false }),
    );

  /** Sets the clock to noon on a date, and gives ways to play its Wrap daily. */
  async function dailyOn(date: string) {
    setClock(`${date}T12:00Z`);
    const { deal } = await readDaily(services, "wrap", date);
    return {
      best: deal.best,
      win: bestRoute(deal),
      loss: losingLine(deal),
      save: (player, lines: string | string[], id = randomUUID()) =>
        saveBody(db, player, id, { ...deal, lines: [lines].flat(), daily: date }),
      board: (player = null) => readLeaderboard(services, player, "wrap", date),
    };
  }

  test("no line is lost over dropped, repeated and reordered requests, tabs and offline spells", async () => {
    let diverged = 0;
    for (let seed = 1; seed <= 40; seed++) if ((await runSchedule(db, seed)).diverged) diverged += 1;
    expect(diverged).toBeGreaterThan(10);
  });

  test("the solver's queue is bounded", async () => {
    const solver = startSolver({ threads: 1, queue: 2 });
    const position = startPosition("wrap", dealLayout(1n));
    const answers = await Promise.allSettled(Array.from({ length: 4 }, () => solver.run("solve", position)));
    expect(answers.map((answer) => answer.value?.best ?? answer.reason.code)).toEqual([-3, -3, -3, "busy"]);
    expect((await solver.run("solve", position)).best).toBe(-3);
    await solver.close();
  });

  describe("the daily", () => {
    test.each(RULE_SETS)("racing requests get one %s deal, which is fair", async (rules) => {
      setClock("2030-01-01T00:00Z");
      const [first, ...others] = await Promise.all(Array.from({ length: 4 }, () => readDaily(services, rules)));
      expect(others).toEqual([first, first, first]);
      expect(first).toMatchObject({ date: "2030-01-01", deal: { number: null, winnable: true } });
      const layout = parseLayout(first.deal.layout);
      expect(gradeDeal(rules, layout)).not.toBe("easy");
      expect(play(startPosition(rules, layout)).score).toBe(first.caddieScore);
      expect(first.caddieScore).toBeLessThanOrEqual(0);
    });

    test("a date is served from when it begins at UTC+14, and for a year unless it was dealt", async () => {
      const served = (date: string) =>
        readDaily(services, "wrap", date).then(
          () => true,
          (error) => error.code,
        );
      setClock("2031-03-09T09:59:59.999Z");
      expect(await served("2031-03-10")).toBe("not_found");
      setClock("2031-03-09T10:00Z");
      expect(await served("2031-03-10")).toBe(true);
      setClock("2032-06-01T12:00Z");
      expect([await served("2031-06-01"), await served("2031-05-31"), await served("2031-03-10")]).toEqual([
        true,
        "not_found",
        true,
      ]);
    });

    test("a save that claims the wrong date is refused", async () => {
      const { save } = await dailyOn("2030-02-01");
      const player = await createPlayer(db);
      const { layout, id } = await save(player, "d");
      for (const target of [id, randomUUID()]) {
        await expect(
          saveBody(db, player, target, { rules: "wrap", layout, lines: ["dd"], daily: "2030-01-31" }),
        ).rejects.toMatchObject({ code: "deal_differs" });
      }
    });

    test("ties share a rank, and only accounts show a name, never an address", async () => {
      const { save, board, win, loss, best } = await dailyOn("2030-02-02");
      const players = [];
      for (const [name, line] of [
        ["<b>Ann</b>", win],
        [undefined, win],
        ["bob@example.com", loss],
      ]) {
        players.push(await createPlayer(db, name));
        const { outcome } = await save(players.at(-1), line);
        players.at(-1).score = outcome.score;
        vi.setSystemTime(Date.now() + 1000);
      }
      const lost = players[2].score;
      expect(await board(players[2])).toMatchObject({
        players: 3,
        scores: [
          { score: best, count: 2 },
          { score: lost, count: 1 },
        ],
        top: [
          { rank: 1, name: "<b>Ann</b>", score: best },
          { rank: 1, name: null, score: best },
          { rank: 3, name: null, score: lost },
        ],
        you: { rank: 3, score: lost },
      });
      expect((await board()).you).toBeNull();
    });

    test("only the first ending of the first game counts", async () => {
      const { save, board, win, loss } = await dailyOn("2030-02-03");
      const [player, racer] = [await createPlayer(db), await createPlayer(db)];
      const { id } = await save(player, loss[0]);
      await save(player, win);
      expect((await board(player)).you).toBeNull();
      const { score } = (await save(player, loss, id)).outcome;
      await save(player, [`${loss}r${win}`, "h"], id);
      expect((await board(player)).you).toEqual({ rank: 1, score });

      await Promise.all(Array.from({ length: 6 }, () => save(racer, win)));
      expect((await board()).players).toBe(2);
    });

    test("help before the ending gives up the ranking, and a mis-tap does not", async () => {
      const { save, board, win } = await dailyOn("2030-02-04");
      const firstPlay = win.search(/\d/);
      const mistap = `${win.slice(0, firstPlay + 1)}u${win.slice(firstPlay)}`;
      const cases = [
        [`h${win}`, "assisted"],
        [`du${win}`, "assisted"],
        [`dr${win}`, "assisted"],
        [["r", win], "assisted"],
        [mistap, "ranked"],
      ];
      for (const [lines, state] of cases) {
        const player = await createPlayer(db);
        await save(player, lines);
        expect((await board(player)).attempt.state, String(lines)).toBe(state);
      }
    });

    test("a result counts until two hours after the date ends at UTC−12, for the date it began", async () => {
      const { save, board, win } = await dailyOn("2030-02-05");
      const [punctual, late] = [await createPlayer(db), await createPlayer(db)];
      const games = [await save(punctual, win[0]), await save(late, win[0])];
      setClock("2030-02-06T14:00:00.000Z");
      await save(punctual, win, games[0].id);
      setClock("2030-02-06T14:00:00.001Z");
      await save(late, win, games[1].id);
      expect([(await board(punctual)).attempt.state, (await board(late)).attempt.state]).toEqual(["ranked", "late"]);
      expect((await readDailyRecord(services, punctual)).streak).toEqual({ current: 1, best: 1 });
      expect(await readDailyRecord(services, late)).toEqual({
        streak: { current: 0, best: 0 },
        days: [{ date: "2030-02-05", won: true, wonInTime: false }],
      });
    });

    test("joining an account keeps the earlier attempt and joins the streaks, once", async () => {
      const [guest, account] = [await createPlayer(db), await createPlayer(db, "Ann")];
      const first = await dailyOn("2030-03-01");
      const early = await first.save(guest, first.loss);
      vi.setSystemTime(Date.now() + 1000);
      await first.save(account, first.win);
      const second = await dailyOn("2030-03-02");
      await second.save(account, second.loss);
      vi.setSystemTime(Date.now() + 1000);
      await second.save(guest, `h${second.win}`);

      await Promise.all([absorb(guest, account), absorb(guest, account)]);
      expect(await first.board(account)).toMatchObject({ players: 1, you: { score: early.outcome.score } });
      expect((await second.board(account)).attempt.state).toBe("ranked");
      expect((await readStats(services, account, "wrap")).played).toBe(4);
      const streakOn = async (today: string) => (await readDailyRecord(services, account, today)).streak;
      expect([await streakOn("2030-03-03"), await streakOn("2030-03-04")]).toEqual([
        { current: 2, best: 2 },
        { current: 0, best: 2 },
      ]);
    });
  });

  test("a save that races the guest's absorption is kept or refused, never acknowledged and lost", async () => {
    const [guest, account] = [await createPlayer(db), await createPlayer(db, "Ann")];
    const save = () =>
      saveBody(db, guest, randomUUID(), { rules: "wrap", layout: referenceDeals[0].layout, lines: ["d"] }).catch(
        (error) => error,
      );
    const answers = [await save()];
    async function saveUntilRefused() {
      while (!answers.some(({ code }) => code)) answers.push(await save());
    }
    await Promise.all([
      saveUntilRefused(),
      saveUntilRefused(),
      saveUntilRefused(),
      save().then((answer) => answers.push(answer) && absorb(guest, account)),
    ]);
    expect([...new Set(answers.flatMap(({ code }) => code ?? []))]).toEqual(["not_signed_in"]);
    expect(await db.game.count({ where: { userId: account.id } })).toBe(answers.filter(({ id }) => id).length);
  });

  test("a round is scored from its logs, and its card is shown on the same course", async () => {
    const [player, friend] = [await createPlayer(db, "Ann"), await createPlayer(db)];
    const numbers = [1n, 2n, 3n, 4n, 1n, 2n, 3n, 4n, 1n];
    const roundId = `${randomUUID().slice(0, -1)}0`;
    const holeSave = (hole: number, changes = {}) => {
      const deal = { rules: "wrap", layout: formatLayout(dealLayout(numbers[hole - 1])) } as const;
      const body = {
        ...deal,
        lines: [bestRoute(deal)],
        round: { id: roundId, hole, course: numbers.join("-") },
        ...changes,
      };
      return saveBody(db, player, roundId.slice(0, -1) + hole, body);
    };
    for (let hole = 1; hole <= 8; hole++) await holeSave(hole);
    expect((await readStats(services, player, "wrap")).bestRound).toBeNull();

    await expect(holeSave(9, { lines: ["d"], conceded: "d4" })).rejects.toMatchObject({ code: "bad_request" });
    await expect(holeSave(9, { layout: referenceDeals[1].layout, lines: ["d"] })).rejects.toMatchObject({
      code: "deal_differs",
    });
    await holeSave(9, { lines: ["d4"], conceded: "d4" });
    await holeSave(9);

    expect(await readScorecards(services, friend, "wrap", numbers)).toEqual([
      { name: "Ann", isYou: false, scores: [-3, -7, -5, -6, -3, -7, -5, -6, 34] },
    ]);
    expect(await readScorecards(services, friend, "strict", numbers)).toEqual([]);
    expect((await readStats(services, player, "wrap")).bestRound).toBe(-8);
  });

  test("a game counts once, whatever is restarted, retried or merged, and the logs rebuild it all", async () => {
    const player = await createPlayer(db);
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
        const { outcome } = await saveBody(db, player, id, { ...deal, lines, elapsedMs });
        if (outcome.status === "lost") lostScore = outcome.score;
      }
      await db.$executeRaw`SELECT pg_sleep(0.002)`;
    }

    const stats = await readStats(services, player, "queens");
    expect(stats).toEqual({
      played: 5,
      won: 3,
      wonUnassisted: 1,
      winStreak: { current: 2, best: 2 },
      averageScore: (lostScore - 12) / 4,
      strokesOverBest: (lostScore + 2) / 4,
      fastestWinMs: 40_000,
      bestRound: null,
      trend: [-5, lostScore, -5, -2],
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

    const daily = await dailyOn("2030-04-01");
    await daily.save(player, daily.win);
    await db.$executeRaw`UPDATE games SET status = 'lost', score = 9, assisted = false, best = 9, difficulty = NULL`;
    await db.$executeRaw`UPDATE attempts SET score = 9 WHERE score IS NOT NULL`;
    await db.$executeRaw`UPDATE score_tallies SET count = 77`;
    expect(await rebuildFromLogs(services, () => {})).toBe(await db.game.count());
    expect(await readStats(services, player, "queens")).toEqual(stats);
    expect(await daily.board(player)).toMatchObject({ players: 1, you: { score: daily.best } });
  });
});
