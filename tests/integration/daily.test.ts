import { randomUUID } from "node:crypto";
import { describe, expect, test, vi } from "vitest";
import { parseLayout } from "@/lib/engine/layout";
import { startPosition } from "@/lib/engine/position";
import { RULE_SETS } from "@/lib/engine/rules";
import { readDaily } from "@/lib/server/features/daily/daily-deal";
import { readDailyRecord } from "@/lib/server/features/daily/record";
import { readStats } from "@/lib/server/features/stats/player-stats";
import { play } from "@/lib/solver/caddie";
import { formOf } from "@/lib/solver/crowd";
import { DATABASES } from "../support/databases";
import { absorb, dailyOn, setClock, suiteServices } from "../support/suite-services";
import { createPlayer, saveBody } from "../support/use-cases";

describe.each(DATABASES)("the daily on the %s database", (database) => {
  const services = suiteServices(database);

  test.each(RULE_SETS)("racing requests get one %s deal, which is fair and is solved once", async (rules) => {
    setClock("2030-01-01T00:00Z");
    const solving = vi.spyOn(services.solver, "run").mockClear();
    const [first, ...others] = await Promise.all(Array.from({ length: 4 }, () => readDaily(services, rules)));
    expect(others).toEqual([first, first, first]);
    expect(solving).toHaveBeenCalledOnce();
    expect(first).toMatchObject({ date: "2030-01-01", deal: { number: null, winnable: true } });
    const layout = parseLayout(first.deal.layout);
    // A Tuesday.
    expect(first.band).toBe("friendly");
    const { winRate } = formOf(rules, layout);
    expect(winRate).toBeGreaterThan(0.6);
    expect(winRate).toBeLessThan(0.75);
    expect(play(startPosition(rules, layout)).score).toBe(first.caddieScore);
    expect(first.caddieScore).toBeLessThanOrEqual(0);
  });

  test("a daily that was stored without a band stays as it is, and claims none", async () => {
    setClock("2030-01-01T00:00Z");
    const { deal } = await readDaily(services, "wrap");
    const data = {
      rules: "wrap",
      date: new Date("2029-12-31"),
      layout: deal.layout,
      best: -1,
      difficulty: "hard",
      caddieScore: 0,
    } as const;
    await services.db.daily.create({ data });
    expect(await readDaily(services, "wrap", "2029-12-31")).toMatchObject({
      band: null,
      deal: { layout: deal.layout, best: -1 },
    });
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
    const { save } = await dailyOn(services, "2030-02-01");
    const player = await createPlayer(services.db);
    const { layout, id } = await save(player, "d");
    for (const target of [id, randomUUID()]) {
      await expect(
        saveBody(services.db, player, target, { rules: "wrap", layout, lines: ["dd"], daily: "2030-01-31" }),
      ).rejects.toMatchObject({ code: "deal_differs" });
    }
  });

  test("ties share a rank, and only accounts show a name, never an address", async () => {
    const { save, board, win, loss, best } = await dailyOn(services, "2030-02-02");
    const players = [];
    for (const [name, line] of [
      ["<b>Ann</b>", win],
      [undefined, win],
      ["bob@example.com", loss],
    ]) {
      players.push(await createPlayer(services.db, name));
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
    const { save, board, win, loss } = await dailyOn(services, "2030-02-03");
    const [player, racer] = [await createPlayer(services.db), await createPlayer(services.db)];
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
    const { save, board, win } = await dailyOn(services, "2030-02-04");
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
      const player = await createPlayer(services.db);
      await save(player, lines);
      expect((await board(player)).attempt.state, String(lines)).toBe(state);
    }
  });

  test("a result counts until two hours after the date ends at UTC−12, for the date it began", async () => {
    const { save, board, win } = await dailyOn(services, "2030-02-05");
    const [punctual, late] = [await createPlayer(services.db), await createPlayer(services.db)];
    const games = [await save(punctual, win[0]), await save(late, win[0])];
    setClock("2030-02-06T14:00:00.000Z");
    await save(punctual, win, games[0].id);
    setClock("2030-02-06T14:00:00.001Z");
    await save(late, win, games[1].id);
    expect([(await board(punctual)).attempt.state, (await board(late)).attempt.state]).toEqual(["ranked", "late"]);
    expect((await readDailyRecord(services, punctual)).streak).toEqual({ current: 1, best: 1 });
    expect(await readDailyRecord(services, late)).toEqual({
      streak: { current: 0, best: 0 },
      finishedStreak: { current: 0, best: 0 },
      days: [
        { date: "2030-02-05", won: true, wonInTime: false, finishedInTime: false, medal: null, lateMedal: "gold" },
      ],
      trophies: [],
    });
  });

  test("joining an account keeps the earlier attempt and joins the streaks, once", async () => {
    const [guest, account] = [await createPlayer(services.db), await createPlayer(services.db, "Ann")];
    const first = await dailyOn(services, "2030-03-01");
    const early = await first.save(guest, first.loss);
    vi.setSystemTime(Date.now() + 1000);
    await first.save(account, first.win);
    const second = await dailyOn(services, "2030-03-02");
    await second.save(account, second.loss);
    vi.setSystemTime(Date.now() + 1000);
    await second.save(guest, `h${second.win}`);

    await Promise.all([absorb(services, guest, account), absorb(services, guest, account)]);
    expect(await first.board(account)).toMatchObject({ players: 1, you: { score: early.outcome.score } });
    expect((await second.board(account)).attempt.state).toBe("ranked");
    expect((await readStats(services, account, "wrap")).played).toBe(4);
    expect(await readDailyRecord(services, account, "2030-03-03", "2030-03-02")).toMatchObject({
      days: [{ date: "2030-03-02" }],
      streak: { current: 2 },
    });
    const streakOn = async (today: string) => (await readDailyRecord(services, account, today)).streak;
    expect([await streakOn("2030-03-03"), await streakOn("2030-03-04")]).toEqual([
      { current: 2, best: 2 },
      { current: 0, best: 2 },
    ]);
  });
});
