import { describe, expect, test, vi } from "vitest";
import { leaders } from "@/lib/client/match/standings";
import { parseLayout } from "@/lib/engine/layout";
import { BOTS, IDLE_LIMIT_MS, LAST_TAKE_BACK } from "@/lib/engine/match";
import { lineOutcome } from "@/lib/engine/outcome";
import { startPosition } from "@/lib/engine/position";
import { replayLog } from "@/lib/engine/replay";
import { restartIdleLimits, tick } from "@/lib/server/features/matches/clock";
import { createMatch, joinMatch, rematch, seatBot, startMatch, unseat } from "@/lib/server/features/matches/lobby";
import { clearAbandoned } from "@/lib/server/features/matches/match-tables";
import { leaveMatch, listMatches, showHole, showMatch } from "@/lib/server/features/matches/members";
import { deletePlayer } from "@/lib/server/features/players/player-data";
import { readStats } from "@/lib/server/features/stats/player-stats";
import { createRateLimiter } from "@/lib/server/plumbing/rate-limiter";
import { verdict } from "@/lib/solver/solve";
import { USUAL_DATABASES } from "../support/databases";
import { refusal, suiteMatches, wait } from "../support/match-services";
import { simpleMove, you } from "../support/matches";
import { losingLine } from "../support/routes";
import { absorb } from "../support/suite-services";
import { createPlayer, listPage, saveBody } from "../support/use-cases";

describe.each(USUAL_DATABASES)("a match on the %s database", (database) => {
  const { services, lobby, started } = suiteMatches(database);
  const gamesOf = async (player) => (await listPage(services.db, player, {})).games;

  test("a lobby seats eight however many rush in, and is its host's to arrange and start", async () => {
    const { id, invite, players, read } = await lobby({ people: 1 });
    const [host] = players;
    expect(await refusal(startMatch(services, host, id))).toBe("too_few_players");
    const crowd = await Promise.all(Array.from({ length: 9 }, () => createPlayer(services.db)));
    const answers = await Promise.all(crowd.map((player) => refusal(joinMatch(services, player, invite, ""))));
    expect(answers.toSorted()).toEqual([...Array(7).fill("accepted"), "match_full", "match_full"]);

    const [inside, outside] = [crowd[answers.indexOf("accepted")], crowd[answers.indexOf("match_full")]];
    expect(await refusal(startMatch(services, inside, id))).toBe("not_host");
    expect(await refusal(seatBot(services, inside, id, "casual"))).toBe("not_host");
    expect(await refusal(unseat(services, inside, id, 1))).toBe("not_host");
    const { seat } = (await read()).players.at(-1)!;
    const { invite: replaced } = await unseat(services, host, id, seat);
    await seatBot(services, host, id, "caddie");
    expect((await unseat(services, host, id, seat)).players.at(-1)).toMatchObject({ name: "The caddie" });

    const [first, second] = await Promise.all([startMatch(services, host, id), startMatch(services, host, id)]);
    expect(second.you).toEqual(first.you);
    expect(await refusal(joinMatch(services, outside, replaced!, ""))).toBe("match_started");
    expect(await joinMatch(services, host, replaced!, "")).toEqual({ id });
  });

  test("removing a person replaces the invite, and removing a bot does not", async () => {
    const { id, invite, players, read } = await lobby({ bots: ["casual"] });
    const [host, removed] = players;
    const [, person, bot] = (await read()).players;
    expect((await unseat(services, host, id, bot.seat)).invite).toBe(invite);
    const { invite: replaced } = await unseat(services, host, id, person.seat);
    expect(await refusal(joinMatch(services, removed, invite, ""))).toBe("not_found");
    expect((await unseat(services, host, id, person.seat)).invite).toBe(replaced);
    expect(await joinMatch(services, removed, replaced!, "")).toEqual({ id });
  });

  test("a host who leaves is replaced, and a lobby goes when it is empty or a day old", async () => {
    const { id, players, read } = await lobby({ bots: ["casual"] });
    await leaveMatch(services, players[0], id);
    expect(you(await read(players[1])).isHost).toBe(true);
    await leaveMatch(services, players[1], id);
    expect(await services.db.match.count({ where: { id } })).toBe(0);

    const [idle, begun] = [await lobby(), await started()];
    await clearAbandoned(services);
    expect((await idle.read()).status).toBe("waiting");
    wait(25 * 3_600_000);
    await clearAbandoned(services);
    expect([await refusal(idle.read()), await refusal(begun.read())]).toEqual(["not_found", "accepted"]);
  });

  test("a log only grows, a column play can be taken back, and a draw cannot", async () => {
    const { players, read, send } = await started({ holes: 3 });
    const [ann] = players;
    let match = await send(ann, 1, "d");
    while (simpleMove(match) === "d") match = await send(ann, 1, `${match.you!.moves}d`);
    const [log, fitting] = [match.you!.moves, simpleMove(match)];

    expect([await send(ann, 1, log), await send(ann, 1, "")]).toEqual([match, match]);
    for (const more of ["h", "r", "u", `${fitting}uu`, "dd", "du", ...[..."1234567"].map((column) => `d${column}`)])
      expect(await refusal(send(ann, 1, log + more)), more).toBe("illegal_move");
    expect(await refusal(send(ann, 1, "1"))).toBe("log_differs");
    expect(await refusal(send(ann, 2, "d"))).toBe("hole_not_open");
    expect(await read()).toEqual(match);
    expect((await send(ann, 1, `${log}${fitting}u`)).you).toEqual({ ...match.you, moves: `${log}${fitting}u` });

    const dithering = log + `${fitting}u`.repeat((LAST_TAKE_BACK - log.length) >> 1);
    expect(await refusal(send(ann, 1, `${dithering}${fitting}u`))).toBe("illegal_move");
    expect(await refusal(send(ann, 1, `${dithering}d`))).toBe("accepted");
  });

  test("a hole ends at its loss, and becomes everyone's game when all have ended it", async () => {
    const { id, players, layouts, read, send, finish } = await started({ holes: 3 });
    const [ann, bo] = players;
    expect(new Set(layouts).size).toBe(3);
    for (const layout of layouts) expect(verdict(startPosition("wrap", parseLayout(layout))).winnable).toBe(true);

    const loss = losingLine({ rules: "wrap", layout: layouts[0] });
    for (let draws = 1; draws <= 16; draws++) await send(ann, 1, "d".repeat(draws));
    expect(await refusal(send(ann, 1, `${loss}u`))).toBe("illegal_move");
    const { score } = lineOutcome(replayLog("wrap", parseLayout(layouts[0]), loss));
    expect(you(await send(ann, 1, loss))).toMatchObject({ scores: [score, null, null], deadline: null });
    expect(await refusal(send(ann, 1, `${loss}u`))).toBe("illegal_move");
    expect([await gamesOf(ann), await refusal(showHole(services, ann, id, 1))]).toEqual([[], "hole_not_ended"]);

    const { log } = await finish(bo);
    expect(await read()).toMatchObject({ hole: 2, you: { moves: "", stockLeft: 16 } });
    expect((await send(ann, 1, loss)).hole).toBe(2);
    const game = { layout: layouts[0], number: null, match: { id, hole: 1 }, conceded: null };
    expect(await gamesOf(ann)).toMatchObject([{ ...game, lines: [loss], outcome: { score, assisted: false } }]);
    expect(await gamesOf(bo)).toMatchObject([{ ...game, lines: [log] }]);
    expect((await showHole(services, bo, id, 1)).players).toMatchObject([{ moves: loss, score }, { moves: log }]);
  });

  test("holes that end at the same moment are stored once, and all who want a rematch get the same one", async () => {
    const { id, players, layouts, read, send } = await started({ people: 4 });
    expect(await refusal(rematch(services, players[0], id, ""))).toBe("hole_not_ended");
    const loss = losingLine({ rules: "wrap", layout: layouts[0] });
    for (let moves = 1; moves <= loss.length; moves++)
      await Promise.all(players.map((player) => send(player, 1, loss.slice(0, moves))));
    expect((await read()).status).toBe("over");
    for (const player of players) expect(await gamesOf(player)).toHaveLength(1);

    const limited = { ...services, limiter: createRateLimiter(services.sql) };
    const [next, ...others] = await Promise.all(players.map((player) => rematch(limited, player, id, "school")));
    expect(await services.db.rateLimit.findUnique({ where: { key: "match:school" } })).toMatchObject({ count: 1 });
    expect(others).toEqual([next, next, next]);
    expect((await listMatches(services, players[2])).matches).toMatchObject([
      { id: next.id, status: "waiting", rules: "wrap", players: [{}, {}, {}, {}] },
      { id, status: "over" },
    ]);
  });

  test("a rematch is on offer only while it waits, and one who has missed it opens another", async () => {
    const { id, players, read, finish } = await started({ people: 3 });
    const [ann, bo, cy] = players;
    for (const player of players) await finish(player);
    const isOffered = async () => (await read(cy)).hasRematch;

    const dropped = await rematch(services, ann, id, "");
    expect(await isOffered()).toBe(true);
    await leaveMatch(services, ann, dropped.id);
    expect(await isOffered()).toBe(false);

    const missed = await rematch(services, ann, id, "");
    await rematch(services, bo, id, "");
    await startMatch(services, ann, missed.id);
    expect(await isOffered()).toBe(false);
    expect(await rematch(services, bo, id, "")).toEqual(missed);
    const own = await rematch(services, cy, id, "");
    expect(await showMatch(services, cy, own.id)).toMatchObject({ status: "waiting", players: [{ isYou: true }] });
  });

  test("of two devices that move at once, one stands and the other is told so", async () => {
    const { players, read, send } = await started();
    const [ann] = players;
    let match = await read();
    while (simpleMove(match) === "d") match = await send(ann, 1, `${match.you!.moves}d`);
    const logs = [simpleMove(match), "d"].map((move) => match.you!.moves + move);
    const answers = await Promise.all(logs.map((log) => refusal(send(ann, 1, log))));
    expect(answers.toSorted()).toEqual(["accepted", "log_differs"]);
    expect((await read()).you!.moves).toBe(logs[answers.indexOf("accepted")]);
  });

  test("an idle player's hole is conceded at the deadline shown, which a move or a restart puts back", async () => {
    await services.db.match.deleteMany();
    wait(0);
    const { players, read, send, finish } = await started({ people: 3, holes: 3 });
    const [ann, bo, cy] = players;
    await finish(ann);
    wait(IDLE_LIMIT_MS - 1);
    await tick(services);
    expect(you(await send(bo, 1, "d")).deadline).toBe(new Date(Date.now() + IDLE_LIMIT_MS).toISOString());
    wait(1);
    await tick(services);
    expect((await read()).players.map(({ conceded }) => conceded)).toEqual([[], [], [1]]);
    expect(await refusal(send(cy, 1, "d"))).toBe("hole_not_open");

    wait(3_600_000);
    await restartIdleLimits(services);
    wait(IDLE_LIMIT_MS - 1);
    await tick(services);
    expect((await read()).hole).toBe(1);
    wait(1);
    await Promise.all([tick(services), tick(services)]);
    expect(await read(bo)).toMatchObject({ hole: 2, players: [{}, { total: 35 }, { total: 35 }] });

    const [game] = await gamesOf(bo);
    expect(game).toMatchObject({ lines: ["d"], conceded: "d", outcome: { assisted: false } });
    expect(await saveBody(services.db, bo, game.id, game)).toEqual(game);
    expect(await readStats(services, bo, "wrap")).toMatchObject({ played: 1, averageScore: 35, bestRound: null });
    expect((await readStats(services, cy, "wrap")).played).toBe(0);
  });

  test("bots play at a person's pace, and once each however many servers keep time", async () => {
    await services.db.match.deleteMany();
    wait(0);
    const { id, players, layouts, read, finish } = await started({ people: 1, bots: BOTS });
    const movesMade = async () =>
      (await read()).players.slice(1).map(({ cardsLeft, stockLeft }) => 51 - cardsLeft - stockLeft);
    await tick(services);
    expect(await movesMade()).toEqual([0, 0, 0, 0]);
    for (const made of [1, 2, 3]) {
      wait(5000);
      await Promise.all([tick(services), tick(services)]);
      wait(800);
      await tick(services);
      expect(await movesMade()).toEqual([made, made, made, made]);
    }

    await finish(players[0]);
    while ((await read()).status === "playing") {
      vi.setSystemTime(Date.now() + 5000);
      await tick(services);
    }
    for (const { moves, score } of (await showHole(services, players[0], id, 1)).players.slice(1)) {
      expect(replayLog("wrap", parseLayout(layouts[0]), moves!).firstScore).toBe(score);
    }
  });

  test("a match ends at once when its last person leaves, and nobody has won it", async () => {
    const { id, players, read } = await started({ holes: 9, bots: ["caddie"] });
    await leaveMatch(services, players[0], id);
    expect((await read()).status).toBe("playing");
    await leaveMatch(services, players[1], id);
    expect([(await read()).status, leaders(await read(), 9)]).toEqual(["over", []]);
    expect(await services.db.matchSeat.count({ where: { matchId: id, dueAt: { not: null } } })).toBe(0);
  });

  test("a host with many matches of bots takes one turn for each of another host's", async () => {
    await services.db.match.deleteMany();
    wait(0);
    const hog = await createPlayer(services.db);
    for (let count = 0; count < 3; count++) {
      const { id } = await createMatch(services, hog, { rules: "wrap", holes: 1 }, "");
      await seatBot(services, hog, id, "careless");
      await startMatch(services, hog, id);
    }
    wait(1000);
    const { players } = await started({ people: 1, bots: ["careless"] });
    wait(10_000);
    await tick(services);
    const botsMoved = async (player) =>
      (await listMatches(services, player)).matches.filter(
        ({ players: [, bot] }) => bot.cardsLeft + bot.stockLeft < 51,
      );
    expect([(await botsMoved(hog)).length, (await botsMoved(players[0])).length]).toEqual([1, 1]);
  });

  test("a seat follows a guest, and a deleted player leaves only scores and holds nobody up", async () => {
    await services.db.match.deleteMany();
    const { id, players, read, send, finish } = await started({ people: 3, holes: 3 });
    const [ann, guest, cy] = players;
    const account = await createPlayer(services.db, "Bo");
    await send(guest, 1, "d");
    await absorb(services, guest, account);
    expect((await showMatch(services, account, id)).you!.moves).toBe("d");
    for (const player of [ann, account, cy]) await finish(player);
    const [score] = you(await read(account)).scores;

    await send(account, 2, "d");
    await deletePlayer(services, account);
    // Two seats of one person: the guest's is given up.
    await absorb(services, cy, ann);
    await tick(services);
    expect((await finish(ann)).match).toMatchObject({
      hole: 3,
      players: [{ isYou: true }, { name: null, hasLeft: true, scores: [score, 35, 35] }, { hasLeft: true }],
    });
    expect((await showHole(services, ann, id, 1)).players[1]).toMatchObject({ moves: null, score });
    expect(JSON.stringify(await services.db.matchSeat.findMany({ where: { userId: null } }))).not.toMatch(
      /"moves":"\w/,
    );
    await deletePlayer(services, ann);
    expect(await services.db.match.count()).toBe(0);
  });
});
