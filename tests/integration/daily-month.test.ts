import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { datesOfMonth } from "@/lib/api/daily-months";
import { readDailyRecord } from "@/lib/server/features/daily/record";
import { USUAL_DATABASES } from "../support/databases";
import { absorb, dailyOn, setClock, suiteServices } from "../support/suite-services";
import { createPlayer } from "../support/use-cases";

describe.each(USUAL_DATABASES)("catching up on the %s database", (database) => {
  const services = suiteServices(database);

  test("a month of dailies with two caught up late earns its trophy, and they change no rank or streak", async () => {
    const [player, rival] = [await createPlayer(services.db), await createPlayer(services.db)];
    const [missedDate, lostDate] = ["2031-02-10", "2031-02-20"];
    const dailies: Record<string, Awaited<ReturnType<typeof dailyOn>>> = {};
    const lostGame = randomUUID();
    for (const date of datesOfMonth("2031-02-01")) {
      const daily = (dailies[date] = await dailyOn(services, date));
      if (date === lostDate) await daily.save(player, daily.loss, lostGame);
      else if (date !== missedDate) await daily.save(player, daily.win);
      if (date === missedDate || date === lostDate) await daily.save(rival, daily.loss);
    }
    const [missed, lost] = [dailies[missedDate], dailies[lostDate]];

    setClock("2031-03-01T09:00Z");
    const record = (of = player) => readDailyRecord(services, of, "2031-03-01");
    async function standing() {
      const { streak, finishedStreak } = await record();
      const boards = [await missed.board(player), await lost.board(player), await missed.board(rival)];
      return {
        streak,
        finishedStreak,
        boards: boards.map(({ players, scores, top, you }) => ({ players, scores, top, you })),
      };
    }
    const before = await standing();
    expect(before).toMatchObject({ streak: { current: 8, best: 9 }, finishedStreak: { current: 18, best: 18 } });
    expect((await record()).trophies).toEqual([]);

    await missed.save(player, missed.win);
    expect((await record()).trophies).toEqual([]);
    await lost.save(player, `${lost.loss}rh${lost.win}`, lostGame);

    const { days, trophies } = await record();
    expect(trophies).toEqual(["2031-02-01"]);
    expect(days.filter(({ medal }) => medal === "gold")).toHaveLength(26);
    expect(days.filter(({ lateMedal }) => lateMedal)).toMatchObject([
      { date: missedDate, medal: null, lateMedal: "gold", finishedInTime: false },
      { date: lostDate, medal: null, lateMedal: "bronze", wonInTime: false },
    ]);
    expect(await standing()).toEqual(before);

    const account = await createPlayer(services.db, "Ann");
    await absorb(services, player, account);
    expect(await record(account)).toMatchObject({ days, trophies });
  });

  test("only play after a date has closed catches it up, and never over its own medal or a removed result", async () => {
    const { save, win, loss } = await dailyOn(services, "2031-02-03");
    const medalsOf = async (player) =>
      (await readDailyRecord(services, player)).days.map((day) => [day.medal, day.lateMedal]);
    const [retried, medalled, removed, beaten] = await Promise.all([1, 2, 3, 4].map(() => createPlayer(services.db)));
    await save(retried, `${loss}r${win}`);
    await save(medalled, win);
    const { id: gameId } = await save(removed, loss);
    await services.db.attempt.update({ where: { gameId }, data: { state: "voided", score: null } });

    setClock("2031-02-06T12:00Z");
    await save(medalled, win);
    await save(removed, `${loss}r${win}`, gameId);
    await save(beaten, loss);
    expect(await Promise.all([retried, medalled, removed, beaten].map(medalsOf))).toEqual([
      [[null, null]],
      [["gold", null]],
      [[null, null]],
      [[null, null]],
    ]);

    await save(beaten, `h${win}`);
    expect(await medalsOf(beaten)).toEqual([[null, "bronze"]]);
    await save(beaten, `${loss}r${win}`);
    expect(await medalsOf(beaten)).toEqual([[null, "gold"]]);
  });
});
