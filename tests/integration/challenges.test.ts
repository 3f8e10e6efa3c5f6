import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { MAX_CHALLENGE_TAKERS } from "@/lib/api/limits";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { HOLE_NUMBERS, holeGameId } from "@/lib/engine/round";
import { acceptChallenge, createChallenge, markSeen } from "@/lib/server/features/challenges/change-challenges";
import { listChallenges, readChallenge } from "@/lib/server/features/challenges/read-challenges";
import { deletePlayer } from "@/lib/server/features/players/player-data";
import { USUAL_DATABASES } from "../support/databases";
import { bestRoute, losingLine } from "../support/routes";
import { absorb, dailyOn, suiteServices } from "../support/suite-services";
import { createCrowd, exported, namedGuest, saveBody } from "../support/use-cases";

const DEAL = { rules: "wrap", layout: formatLayout(dealLayout(2n)) } as const;
const [WIN, LOSS] = [bestRoute(DEAL), losingLine(DEAL)];
const BEST = [...WIN].filter((move) => move === "d").length - 16;
const LEFT = 35 - (LOSS.length - 16);

describe.each(USUAL_DATABASES)("challenges on the %s database", (database) => {
  const services = suiteServices(database);
  const play = async (player, lines: string | string[], id: string = randomUUID(), deal: object = DEAL) =>
    (await saveBody(services.db, player, id, { ...deal, lines: [lines].flat() })).id;
  const send = (player, source) => createChallenge(services, player, source, "");
  const accept = (player, id: string) => acceptChallenge(services, player, id, "");
  const guests = (...names: string[]) => Promise.all(names.map((name) => namedGuest(services.db, name)));

  test("moves are withheld until the reader has finished, takers never see each other, and the sender is told once", async () => {
    const [ann, bea, cy] = await guests("Ann", "Bea", "Cy");
    const game = await play(ann, "d");
    await expect(send(ann, { game })).rejects.toMatchObject({ code: "not_finished" });
    await play(ann, `du${WIN}`, game);
    const [{ id }, twice] = await Promise.all([send(ann, { game }), send(ann, { game })]);
    expect(twice.id).toBe(id);

    await Promise.all([accept(bea, id), accept(bea, id), accept(cy, id), accept(ann, id)]);
    const beas = await play(bea, "ddd");
    const toBeat = { name: "Ann", result: { total: BEST, assisted: true, previewed: false, holes: null } };
    expect(await readChallenge(services, null, id)).toMatchObject({ ...DEAL, sender: toBeat, takers: [] });
    expect(await readChallenge(services, bea, id)).toMatchObject({ sender: toBeat, takers: [{ result: null }] });

    // Bea loses, starts again and wins, and never opens the challenge.
    await play(bea, `${LOSS}r${WIN}`, beas);
    const { news, challenges } = await listChallenges(services, ann);
    expect([news, challenges]).toMatchObject([[{ challenge: id, name: "Bea", total: LEFT }], [{ finished: 1 }]]);
    expect(await readChallenge(services, bea, id)).toMatchObject({
      sender: { result: { holes: [{ moves: WIN }] } },
      takers: [{ result: { assisted: false, holes: [{ moves: LOSS, score: LEFT }] } }],
    });
    expect(await readChallenge(services, cy, id)).toMatchObject({ sender: toBeat, takers: [{ name: "Cy" }] });
    expect(await listChallenges(services, cy)).toMatchObject({ news: [], challenges: [{ finished: null }] });

    expect(await markSeen(services, bea, [news[0].entry])).toEqual({ seen: 0 });
    expect(await markSeen(services, ann, [news[0].entry])).toEqual({ seen: 1 });
    expect((await listChallenges(services, ann)).news).toEqual([]);
  });

  test("a look at the cards in another game is marked, under any rules, and so is a game that went two ways", async () => {
    const [ann, bea, cy] = await guests("Ann", "Bea", "Cy");
    await play(ann, LOSS);
    const { id, sender } = await send(ann, { game: await play(ann, WIN) });
    expect(sender.result).toMatchObject({ total: BEST, assisted: false, previewed: true });
    await play(bea, "dddd", randomUUID(), { ...DEAL, rules: "strict" });
    await play(bea, WIN);
    expect((await accept(bea, id)).takers).toMatchObject([{ result: { total: BEST, previewed: true } }]);
    await play(cy, [WIN, LOSS]);
    expect((await accept(cy, id)).takers).toMatchObject([{ result: { total: LEFT, assisted: true } }]);
  });

  test("an open daily's cards lead to the daily however the sender met them, and show no moves during a ranked attempt", async () => {
    const [ann, bea] = await guests("Ann", "Bea");
    const daily = await dailyOn(services, "2030-05-06");
    const { layout } = await daily.save(ann, daily.win);
    const { id, ...cards } = await send(ann, { game: await play(ann, daily.win, randomUUID(), { ...DEAL, layout }) });
    expect(cards.daily).toBe("2030-05-06");
    const strict = { rules: "strict", layout } as const;
    const game = await play(ann, losingLine(strict), randomUUID(), strict);
    await expect(send(ann, { game })).rejects.toMatchObject({ code: "deal_differs" });

    const attempt = await daily.save(bea, "d");
    await daily.save(bea, daily.loss);
    expect((await accept(bea, id)).sender.result.holes).toBeNull();
    await daily.save(bea, daily.loss, attempt.id);
    expect((await readChallenge(services, bea, id)).sender.result.holes).toMatchObject([{ moves: daily.win }]);
  });

  test("a round is sent and answered by whole cards", async () => {
    const [ann, bea] = await guests("Ann", "Bea");
    const course = HOLE_NUMBERS.map(() => 2).join("-");
    const [anns, beas] = [holeGameId(randomUUID(), 0), holeGameId(randomUUID(), 0)];
    const score = (player, id: string, hole: number, line: string, conceded: string | null = null) =>
      play(player, line, holeGameId(id, hole), { ...DEAL, conceded, round: { id, hole, course } });
    for (const hole of HOLE_NUMBERS.slice(0, 8))
      await Promise.all([score(ann, anns, hole, WIN), score(bea, beas, hole, WIN)]);
    await expect(send(ann, { round: anns })).rejects.toMatchObject({ code: "not_finished" });
    await expect(send(bea, { round: anns })).rejects.toMatchObject({ code: "not_found" });

    await score(ann, anns, 9, "hd", "hd");
    const { id, ...made } = await send(ann, { round: anns });
    expect(made).toMatchObject({
      course,
      layout: null,
      unbeatable: false,
      sender: { result: { total: 8 * BEST + 35, assisted: true } },
    });
    expect(made.sender.result.holes.slice(7)).toEqual([
      { moves: WIN, score: BEST, assisted: false },
      { moves: "d", score: 35, assisted: true },
    ]);
    expect((await accept(bea, id)).takers).toMatchObject([{ result: null }]);
    await score(bea, beas, 9, WIN);
    expect((await listChallenges(services, ann)).news).toMatchObject([{ total: 9 * BEST }]);
  });

  test("a round's last hole counts at its first ending, signed for or not, and no earlier hole does", async () => {
    const [ann, leaves, retries, stops] = await guests("Ann", "Leaves", "Retries", "Stops");
    const course = HOLE_NUMBERS.map(() => 2).join("-");
    async function playRound(player, lines: Record<number, string>) {
      const id = holeGameId(randomUUID(), 0);
      for (const hole of HOLE_NUMBERS)
        await play(player, lines[hole] ?? WIN, holeGameId(id, hole), { ...DEAL, round: { id, hole, course } });
      return id;
    }
    const { id } = await send(ann, { round: await playRound(ann, {}) });
    for (const taker of [leaves, retries, stops]) await accept(taker, id);
    await playRound(leaves, { 9: LOSS });
    await playRound(retries, { 9: `${LOSS}r${WIN}` });
    await playRound(stops, { 5: LOSS });
    const { takers } = await readChallenge(services, ann, id);
    const lost = { total: 8 * BEST + LEFT, assisted: false };
    expect(takers.sort((a, b) => a.number - b.number)).toMatchObject([
      { result: lost },
      { result: lost },
      { result: null },
    ]);
  });

  test("a taker keeps their number when another is deleted, and none is given twice", async () => {
    const [ann, bea, cy, di, ed] = await guests("Ann", "Bea", "Cy", "Di", "Ed");
    const { id } = await send(ann, { game: await play(ann, WIN) });
    for (const taker of [bea, cy, di]) await accept(taker, id);
    for (const taker of [bea, di]) await deletePlayer(services, taker);
    await accept(ed, id);
    const { takers } = await readChallenge(services, ann, id);
    expect(takers.map(({ name, number }) => `${name} ${number}`).sort()).toEqual(["Cy 2", "Ed 4"]);
  });

  test("it follows guests into accounts, is exported, and goes with whoever is deleted", async () => {
    const [ann, annAgain, bea, beaAgain] = await guests("Ann", "Ann too", "Bea", "Bea too");
    const { id } = await send(ann, { game: await play(ann, WIN) });
    await play(bea, LOSS);
    for (const taker of [annAgain, beaAgain, bea]) await accept(taker, id);
    await absorb(services, ann, annAgain);
    await absorb(services, bea, beaAgain);
    expect(await readChallenge(services, annAgain, id)).toMatchObject({
      sender: { isYou: true, result: { total: BEST } },
      takers: [{ name: "Bea too", result: { total: LEFT } }],
    });
    const { challenges } = await exported(services, beaAgain);
    expect(challenges).toMatchObject([{ id, isSender: false, result: { holes: [{ moves: LOSS }] } }]);

    await deletePlayer(services, beaAgain);
    expect((await readChallenge(services, annAgain, id)).takers).toEqual([]);
    await deletePlayer(services, annAgain);
    await expect(readChallenge(services, null, id)).rejects.toMatchObject({ code: "not_found" });
  });

  test("a rush of takers stops at the limit", async () => {
    const [ann, ...rush] = await guests("Ann", "Bea", "Cy");
    const { id } = await send(ann, { game: await play(ann, WIN) });
    const crowd = await createCrowd(services.db, MAX_CHALLENGE_TAKERS - 1);
    await services.db.challengeEntry.createMany({
      data: crowd.map((userId, index) => ({
        id: randomUUID(),
        challengeId: id,
        userId,
        number: index + 1,
        joinedAt: new Date(),
      })),
    });
    const refusals = rush.map((player) =>
      accept(player, id).then(
        () => "",
        ({ code }) => code,
      ),
    );
    expect((await Promise.all(refusals)).sort()).toEqual(["", "challenge_full"]);
  });
});
