import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { dealLayout } from "@/lib/engine/deal-number";
import { handicapOf } from "@/lib/engine/handicap";
import { startPosition } from "@/lib/engine/position";
import { assessGames, coachJobs } from "@/lib/server/features/coach/assess-games";
import { attemptPuzzle } from "@/lib/server/features/coach/attempt-puzzle";
import { nextMistake } from "@/lib/server/features/coach/own-mistakes";
import { readHandicap } from "@/lib/server/features/coach/read-handicap";
import { countGamesFrom } from "@/lib/server/features/stats/fresh-start";
import { rebuildFromLogs } from "@/lib/server/features/stats/rebuild";
import { NO_LIMITS } from "@/lib/server/plumbing/rate-limiter";
import { playForScore } from "@/lib/solver/strokes/caddie";
import { reviewStrokes } from "@/lib/solver/strokes/review";
import { USUAL_DATABASES } from "../support/databases";
import { referenceGame } from "../support/reference-games";
import { absorb, suiteServices } from "../support/suite-services";
import { createPlayer, saveBody } from "../support/use-cases";

const careless = (deal: number) => referenceGame("careless", "strict", dealLayout(BigInt(deal)));

describe.each(USUAL_DATABASES)("the handicap on the %s database", (database) => {
  const queued: string[] = [];
  const jobs = { add: async (_name: string, id: string) => void queued.push(id) };
  const services = Object.assign(suiteServices(database), { limiter: NO_LIMITS, jobs });

  async function save(player, game, lines = [game.moves], id = randomUUID()) {
    await saveBody(services.db, player, id, { ...game, lines });
    await services.db.$executeRaw`SELECT pg_sleep(0.002)`;
    return id;
  }
  async function settled(player) {
    await assessGames(services, player.id, "strict");
    return readHandicap(services, player, "strict");
  }

  test("it is from first, unassisted games alone, is worked out off the request, and is rebuilt from the logs", async () => {
    const { db } = services;
    const player = await createPlayer(db);
    const [first, helped, unfinished] = [1, 2, 3].map(careless);
    const id = await save(player, first, [`${first.moves}rh`]);
    await save(player, helped, [`h${helped.moves}`]);
    await save(player, unfinished, ["d"]);
    await save(player, first, [playForScore(startPosition("strict", dealLayout(1n))).moves]);
    const match = { id: randomUUID(), hole: 1 };
    await saveBody(db, player, randomUUID(), { ...careless(4), lines: ["d"], conceded: "d", match });

    expect(await readHandicap(services, player, "strict")).toMatchObject({ handicap: null, pending: 3 });
    expect(queued).toEqual([`strict ${player.id}`]);
    const answer = await settled(player);
    const { lost, decisions } = reviewStrokes(first);
    const { stake } = await db.assessment.findUniqueOrThrow({ where: { gameId: id } });
    const handicap = expect.closeTo(handicapOf([{ lost, stake: stake!, habits: {} }]));
    expect(answer).toMatchObject({ handicap, games: 1, provisional: true, trend: [handicap], pending: 0 });
    expect(answer.leftOut).toEqual({ conceded: 1, seenBefore: 1, assisted: 1 });
    const habitual = decisions.filter(({ reason }) => reason?.code === answer.habit!.theme);
    expect(answer.habit!.lost).toBeCloseTo(habitual.reduce((sum, decision) => sum + decision.lost, 0));
    expect(queued).toHaveLength(1);
    expect((await readHandicap(services, player, "wrap")).games).toBe(0);

    await db.assessment.updateMany({ data: { lost: 30, stake: 1, habits: {} } });
    await rebuildFromLogs(services, () => {});
    expect(await readHandicap(services, player, "strict")).toEqual(answer);

    // As an upgrade leaves them.
    await db.assessment.update({ where: { gameId: id }, data: { habits: { stranded: 30 }, staleHabits: true } });
    expect(await readHandicap(services, player, "strict")).toMatchObject({ habit: null, pending: 1 });
    expect(await settled(player)).toEqual(answer);

    await countGamesFrom(services, player, new Date());
    expect(await settled(player)).toMatchObject({ handicap: null, games: 0, pending: 0 });
    await countGamesFrom(services, player, null);
    expect(await settled(player)).toEqual(answer);

    // Another device turns out to have gone its own way before the end.
    await save(player, first, ["d".repeat(16)], id);
    expect(await settled(player)).toMatchObject({ handicap: null, games: 0, habit: null });
  });

  test("it is provisional until twenty games, and reads no further back than its trend", async () => {
    const player = await createPlayer(services.db);
    async function playUpTo(games: number) {
      for (let deal = await services.db.game.count({ where: { userId: player.id } }); deal < games; deal++) {
        const gameId = await save(player, careless(deal + 1));
        const data = { gameId, lineCount: 1, lost: deal, stake: 6, habits: {} };
        if (deal > 0) await services.db.assessment.create({ data });
      }
      return readHandicap(services, player, "strict");
    }
    expect(await playUpTo(20)).toMatchObject({ games: 19, provisional: true, handicap: 10, pending: 1 });
    expect(await playUpTo(21)).toMatchObject({ games: 20, provisional: false, handicap: 10.5 });
    const { trend, pending } = await playUpTo(61);
    expect([trend.length, trend[0], trend.at(-1), pending]).toEqual([40, 11.5, 50.5, 0]);
  });

  test("a mistake names the play that holds it, though the game went on to another ending", async () => {
    const player = await createPlayer(services.db);
    const game = careless(3);
    await save(player, game, [`h${game.moves}r${playForScore(startPosition("strict", dealLayout(3n))).moves}`]);
    await settled(player);
    const { ending, index, played } = (await nextMistake(services, player, "strict")).puzzle!;
    expect([ending, game.moves.slice(index! - 1)]).toEqual(["first", expect.stringMatching(`^d${played}d`)]);
  });

  test("mistakes outlast a fresh start, and one that is open is not displaced by a later game's", async () => {
    const player = await createPlayer(services.db);
    const offer = () => nextMistake(services, player, "strict");
    const work = () => coachJobs(services)[0].work(queued.at(-1)!, new AbortController().signal);
    const gameId = await save(player, careless(3));
    await countGamesFrom(services, player, new Date());
    expect(await offer()).toEqual({ puzzle: null, pending: 1 });
    await work();
    const open = (await offer()).puzzle!;
    expect(open.gameId).toBe(gameId);

    const later = await save(player, careless(3));
    await settled(player);
    expect((await offer()).puzzle!.id).toBe(open.id);
    await attemptPuzzle(services, player, open.id, open.played, "");
    expect((await offer()).puzzle!.gameId).toBe(later);
  });

  test("a player's own mistake is theirs alone, is unrated, follows them, and comes back only if missed", async () => {
    const { db } = services;
    const [guest, account] = [await createPlayer(db), await createPlayer(db, "Ann")];
    const gameId = await save(guest, careless(3));
    expect(await nextMistake(services, guest, "strict")).toEqual({ puzzle: null, pending: 1 });
    await settled(guest);
    const { id, played, ...puzzle } = (await nextMistake(services, guest, "strict")).puzzle!;
    expect(puzzle.gameId).toBe(gameId);
    const answer = (player, moves: string) => attemptPuzzle(services, player, id, moves, "");
    await expect(answer(account, played)).rejects.toMatchObject({ code: "not_found" });

    const { solution, ...marking } = await answer(guest, played);
    expect(marking).toMatchObject({
      solved: false,
      rating: 1500,
      change: null,
      miss: { reason: { code: puzzle.theme } },
    });
    await absorb(services, guest, account);
    const offered = async () => (await nextMistake(services, account, "strict")).puzzle?.id;
    const passADay = () => db.$executeRaw`UPDATE puzzle_attempts SET at = at - interval '25 hours'`;
    expect(await offered()).toBeUndefined();
    await passADay();
    expect(await offered()).toBe(id);
    await answer(account, solution);
    await passADay();
    expect(await offered()).toBeUndefined();

    await db.user.delete({ where: { id: account.id } });
    expect(await db.puzzle.count({ where: { id } })).toBe(0);
  });
});
