import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { holeGameId } from "@/lib/engine/round";
import { readDaily } from "@/lib/server/features/daily/daily-deal";
import { readDailyRecord } from "@/lib/server/features/daily/record";
import { readOpenRounds, readScorecards } from "@/lib/server/features/rounds/scorecards";
import { readStats } from "@/lib/server/features/stats/player-stats";
import { USUAL_DATABASES } from "../support/databases";
import { referenceDeals } from "../support/fixtures";
import { bestRoute, losingLine } from "../support/routes";
import { absorb, dailyOn, setClock, suiteServices } from "../support/suite-services";
import { createPlayer, listPage, saveBody } from "../support/use-cases";

const dealOf = (number: number) => ({ rules: "wrap", layout: referenceDeals[number - 1].layout, number: `${number}` });
const deal = dealOf(2);
const [WIN, LOSS] = [bestRoute(deal), losingLine(deal)];
const COURSE = "2-2-2-2-2-2-2-2-2";

describe.each(USUAL_DATABASES)("records on %s", (kind) => {
  const services = suiteServices(kind);

  async function newPlayer() {
    const player = await createPlayer(services.db);
    const save = (id, line, more = {}) => saveBody(services.db, player, id, { ...deal, lines: [line], ...more });
    const saveHole = (id, hole, line, more = {}) =>
      save(holeGameId(id, hole), line, { round: { id, hole, course: COURSE }, ...more });
    return { player, save, saveHole, stats: () => readStats(services, player, "wrap") };
  }

  test("a finished game's time never changes, whichever device's save comes first", async () => {
    const { save } = await newPlayer();
    const [phone, laptop] = [
      [WIN[0], { elapsedMs: 88_000 }],
      [WIN, { elapsedMs: 14_000, playedAgoMs: 0 }],
    ];
    for (const order of [
      [laptop, phone],
      [phone, laptop, phone],
    ]) {
      const id = randomUUID();
      let game;
      for (const [line, time] of order) game = await save(id, line, time);
      expect(game.elapsedMs).toBe(14_000);
    }
    const plain = randomUUID();
    await save(plain, WIN[0], { elapsedMs: 60_000 });
    expect((await save(plain, WIN, { elapsedMs: 14_000 })).elapsedMs).toBe(60_000);
    const lost = randomUUID();
    await save(lost, LOSS, { elapsedMs: 9000 });
    expect((await save(lost, "d", { elapsedMs: 70_000 })).elapsedMs).toBe(9000);
    expect((await save(lost, `${LOSS}u`, { elapsedMs: 11_000 })).elapsedMs).toBe(11_000);
  });

  test("games are listed and dated by when they were played, and a wild clock counts for nothing", async () => {
    const { player, save } = await newPlayer();
    const [offline, online, wild] = [randomUUID(), randomUUID(), randomUUID()];
    setClock("2027-03-01T10:00Z");
    await save(online, "d");
    setClock("2027-03-01T12:00Z");
    await save(offline, "d", { playedAgoMs: 3 * 3_600_000 });
    await save(wild, "d", { playedAgoMs: Date.now() });
    await save(online, "dd", { playedAgoMs: 5 * 3_600_000 });
    const { games } = await listPage(services.db, player, {});
    expect(games.map(({ id, playedAt, updatedAt }) => [id, playedAt.slice(11, 16), updatedAt.slice(11, 16)])).toEqual([
      [wild, "12:00", "12:00"],
      [online, "10:00", "12:00"],
      [offline, "09:00", "12:00"],
    ]);
  });

  test("a conceded hole counts in the statistics at its score on the card", async () => {
    const { save, saveHole, stats } = await newPlayer();
    const round = holeGameId(randomUUID(), 0);
    const [won, lost] = [await saveHole(round, 1, WIN), await save(randomUUID(), LOSS)];
    await saveHole(round, 2, "d", { conceded: "d" });
    await saveHole(round, 3, "", { conceded: "" });
    const scores = [won.outcome.score, lost.outcome.score, 35, 35];
    const { played, averageScore, trend } = await stats();
    expect([played, averageScore]).toEqual([4, scores.reduce((sum, score) => sum + score) / 4]);
    expect(trend.toSorted()).toEqual(scores.toSorted());
  });

  test("a loss stays on the record when it is taken back or tried again, even within one save", async () => {
    const { save, stats } = await newPlayer();
    const id = randomUUID();
    const undone = await save(id, `${LOSS}u`);
    const { score } = undone.firstEnding;
    expect([undone.outcome.status, undone.firstEnding.status, score > 0]).toEqual(["playing", "lost", true]);
    expect(await stats()).toMatchObject({ won: 0, averageScore: score });
    const won = await save(id, `${LOSS}ur${WIN}`);
    expect(won).toMatchObject({ outcome: { status: "won", score: -7 }, firstEnding: { status: "lost", score } });
    expect(await stats()).toMatchObject({ won: 1, wonFirstTry: 0, averageScore: -7, averageFirstScore: score });
  });

  test("cards seen before are never a first try, unassisted, form or part of a streak, whatever order games arrive in", async () => {
    const [{ player, stats }, guest] = [await newPlayer(), await newPlayer()];
    const daily = await dailyOn(services, "2027-02-01");
    const { deal: cards } = await readDaily(services, "wrap", "2027-02-01");
    const again = (who, line, more = {}) =>
      saveBody(services.db, who, randomUUID(), { ...cards, lines: [line], elapsedMs: 9, ...more });
    await daily.save(player, `h${daily.win}`);
    setClock("2027-02-01T13:00Z");
    await again(player, daily.win);
    await again(player, daily.loss);
    await again(guest.player, daily.win);
    await absorb(services, guest.player, player);
    const once = { wonFirstTry: 1, firstTrend: [daily.best], winStreak: { current: 1, best: 1 }, fastestWinMs: null };
    expect(await stats()).toMatchObject({ played: 4, won: 3, wonReplays: 2, wonUnassisted: 0, ...once });

    // An offline device had seen them earlier still, under other rules.
    await again(player, "d", { rules: "strict", playedAgoMs: 2 * 3_600_000 });
    expect(await stats()).toMatchObject({ won: 3, wonFirstTry: 0, firstTrend: [], winStreak: { best: 0 } });
  });

  test("a match's hole keeps its score whatever is played on it afterwards, and an unplayed one is not counted", async () => {
    const { player, save, stats } = await newPlayer();
    const [id, match] = [randomUUID(), { id: randomUUID(), hole: 1 }];
    const { finalScore } = await save(id, LOSS, { match });
    await save(id, `${LOSS}r`, { match });
    expect((await listPage(services.db, player, { status: "unfinished" })).games).toEqual([]);
    expect(await save(id, `${LOSS}r${WIN}`, { match })).toMatchObject({ finalScore });
    expect(await save(randomUUID(), "", { match, conceded: "" })).toMatchObject({ finalScore: 35, firstEnding: null });
    expect(await stats()).toMatchObject({ played: 1, won: 0, trend: [finalScore] });
  });

  test("a hole that one device conceded and another won counts as on the card", async () => {
    const { saveHole, stats } = await newPlayer();
    const round = holeGameId(randomUUID(), 0);
    await saveHole(round, 1, WIN);
    await saveHole(round, 1, "d", { conceded: "d" });
    expect(await stats()).toMatchObject({ won: 0, wonFirstTry: 0, trend: [35], firstTrend: [35] });
  });

  test("a whole round is listed once, on one page, and is finished only when all its holes are", async () => {
    const { player, save, saveHole } = await newPlayer();
    const [whole, paused] = [holeGameId(randomUUID(), 0), holeGameId(randomUUID(), 0)];
    await saveHole(whole, 1, WIN, { playedAgoMs: 9_000_000 });
    await saveHole(paused, 1, WIN, { playedAgoMs: 8_000_000 });
    for (let game = 0; game < 20; game++) await save(randomUUID(), LOSS, { playedAgoMs: 60_000 });
    for (let hole = 2; hole <= 9; hole++) await saveHole(whole, hole, WIN);
    async function listed(status?: string, cursor?: string) {
      const { games, next } = await listPage(services.db, player, { rounds: "whole", status, cursor });
      return [...games.flatMap(({ round }) => round?.id ?? []), ...(next ? await listed(status, next) : [])];
    }
    expect([await listed(), await listed("finished"), await listed("unfinished")]).toEqual([
      [whole, paused],
      [whole],
      [paused],
    ]);
  });

  test("the best round of a level is one that was all of that level", async () => {
    const { player, saveHole, stats } = await newPlayer();
    const round = holeGameId(randomUUID(), 0);
    for (let hole = 1; hole <= 9; hole++) await saveHole(round, hole, WIN);
    expect((await stats()).bestRound).toBe(-63);
    const bestRounds = () =>
      Promise.all(["easy", "hard"].map(async (level) => (await readStats(services, player, "wrap", level)).bestRound));
    await services.db.game.updateMany({ where: { roundId: round }, data: { difficulty: "easy" } });
    expect(await bestRounds()).toEqual([-63, null]);
    await services.db.game.updateMany({ where: { roundId: round, hole: 9 }, data: { difficulty: "hard" } });
    expect(await bestRounds()).toEqual([null, null]);
  });

  test("a round is unfinished until its ninth hole is scored, and each of a player's cards is told apart", async () => {
    const [{ player, saveHole }, guest] = [await newPlayer(), await newPlayer()];
    const [whole, paused] = [holeGameId(randomUUID(), 0), holeGameId(randomUUID(), 0)];
    for (let hole = 1; hole <= 9; hole++) await saveHole(whole, hole, WIN);
    await guest.saveHole(paused, 1, WIN);
    await absorb(services, guest.player, player);
    expect(await readOpenRounds(services, player)).toMatchObject([
      { id: paused, scores: [-7, ...Array(8).fill(null)] },
    ]);
    expect((await listPage(services.db, player, { round: whole })).games).toHaveLength(9);
    const roundIds = async (reader) =>
      (await readScorecards(services, reader, "wrap", "2-2-2-2-2-2-2-2-2")).flatMap(({ roundId }) => roundId ?? []);
    expect([(await roundIds(player)).toSorted(), await roundIds(null)]).toEqual([[whole, paused].toSorted(), []]);
  });

  test("a daily whose cards were played in another game first is not ranked, and says why from the start", async () => {
    const daily = await dailyOn(services, "2027-03-01");
    const { layout } = (await readDaily(services, "wrap", "2027-03-01")).deal;
    const preview = (player, rules) => saveBody(services.db, player, randomUUID(), { rules, layout, lines: ["hd"] });
    const [before, during, after] = await Promise.all([1, 2, 3].map(() => createPlayer(services.db)));

    await preview(before, "wrap");
    expect(await daily.board(before)).toMatchObject({ previewed: true, attempt: null });
    await daily.save(before, daily.win);
    const { id } = await daily.save(during, daily.win[0]);
    await preview(during, "queens");
    await daily.save(during, daily.win, id);
    for (const player of [before, during])
      expect(await daily.board(player)).toMatchObject({ previewed: true, you: null, attempt: { state: "assisted" } });

    await daily.save(after, daily.win);
    await preview(after, "wrap");
    expect(await daily.board(after)).toMatchObject({ previewed: false, players: 1, you: { rank: 1 } });
  });

  test("finishing keeps a streak with help or without, and a medal is for the ranked attempt", async () => {
    const player = await createPlayer(services.db);
    const lines = [
      ({ win }) => win,
      ({ loss, win }) => `${loss}r${win}`,
      ({ win }) => `h${win}`,
      ({ loss }) => `${loss}u`,
    ];
    for (const [day, line] of lines.entries()) {
      const daily = await dailyOn(services, `2027-04-0${day + 1}`);
      await daily.save(player, line(daily));
    }
    const late = await dailyOn(services, "2027-04-05");
    setClock("2027-04-07T00:00Z");
    await late.save(player, late.win);

    const { days, streak, finishedStreak } = await readDailyRecord(services, player, "2027-04-05");
    expect(days.map(({ medal }) => medal)).toEqual(["gold", null, null, null, null]);
    expect([streak, finishedStreak]).toEqual([
      { current: 0, best: 3 },
      { current: 4, best: 4 },
    ]);
  });
});
