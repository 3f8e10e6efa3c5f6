import { describe, expect, onTestFinished, test, vi } from "vitest";
import { AWAY_AFTER_MS, IDLE_LIMIT_MS } from "@/lib/engine/match";
import { restartIdleLimits, tick } from "@/lib/server/features/matches/clock";
import { createMatchFeeds } from "@/lib/server/features/matches/feeds";
import { joinMatch, previewMatch, rematch, seatBot, startMatch, unseat } from "@/lib/server/features/matches/lobby";
import { followMatch, leaveMatch, listMatches, showMatch } from "@/lib/server/features/matches/members";
import { attend } from "@/lib/server/features/matches/presence";
import { NO_SIGNALS } from "@/lib/server/plumbing/database/signals";
import { USUAL_DATABASES } from "../support/databases";
import { refusal, suiteMatches, wait } from "../support/match-services";
import { you } from "../support/matches";
import { absorb } from "../support/suite-services";
import { createPlayer } from "../support/use-cases";

const ignore = () => {};

describe.each(USUAL_DATABASES)("players who are not there, on the %s database", (database) => {
  const { services, lobby, started } = suiteMatches(database);
  const pass = async (ms: number) => (wait(ms), await tick(services));
  const roles = ({ players }) => players.map(({ isHost, isAway }) => `${isHost ? "host" : ""}${isAway ? "away" : ""}`);
  async function afresh() {
    await services.db.match.deleteMany();
    wait(0);
  }

  test("a host who has gone quiet is shown as away, and has the place again on coming back", async () => {
    await afresh();
    const { id, players, read } = await lobby({ people: 3, bots: ["casual"] });
    const [ann, bo, cy] = players;
    await pass(AWAY_AFTER_MS - 1);
    const { revision } = await read();
    expect((await attend(services, cy, id)).revision).toBe(revision);
    await pass(1);
    expect(roles(await read())).toEqual(["away", "away", "host", ""]);
    expect((await read()).players.map(({ deadline }) => deadline)).toEqual([null, null, null, null]);
    expect(roles(await attend(services, bo, id))).toEqual(["away", "host", "", ""]);
    // A program that never says it is there can still host.
    expect(roles(await seatBot(services, ann, id, "casual"))).toEqual(["host", "", "", "", ""]);

    await pass(AWAY_AFTER_MS);
    await attend(services, cy, id);
    const match = await startMatch(services, cy, id);
    expect([match.status, match.players.some(({ isAway }) => isAway)]).toEqual(["playing", false]);
  });

  test("an open stream keeps its player in the lobby, unless it is a quiet one", async () => {
    await afresh();
    const { id, players, read } = await lobby();
    const setInterval = vi.spyOn(globalThis, "setInterval");
    const server = { ...services, matchFeeds: createMatchFeeds(services, NO_SIGNALS) };
    const [[review]] = setInterval.mock.calls;
    setInterval.mockRestore();
    onTestFinished(server.matchFeeds.close);
    for (const [index, player] of players.entries()) {
      const session = { id: player.id, token: player.id, userId: player.id, expiresAt: new Date("2999-01-01") };
      await services.db.session.create({ data: session });
      (await followMatch(server, { ...player, sessionId: session.id }, id, index === 1))(ignore, ignore);
    }
    await pass(AWAY_AFTER_MS - 1);
    await review();
    await pass(AWAY_AFTER_MS - 1);
    expect(roles(await read())).toEqual(["away", "host"]);
  });

  test("a restart gives a lobby its time again, and starts the clock of one from an earlier release", async () => {
    await afresh();
    const { id, players, read } = await lobby();
    await services.db.matchSeat.updateMany({ where: { userId: players[0].id }, data: { dueAt: null } });
    wait(3_600_000);
    await restartIdleLimits(services);
    await pass(AWAY_AFTER_MS - 1);
    expect(roles(await attend(services, players[1], id))).toEqual(["host", ""]);
    await pass(1);
    expect(roles(await read())).toEqual(["away", "host"]);
  });

  test("after one missed hole nobody waits, and a move or a word brings the player back in", async () => {
    await afresh();
    const { id, players, read, send, finish } = await started({ holes: 9 });
    const [ann, bo] = players;
    const miss = async () => (await finish(ann), await pass(2 * IDLE_LIMIT_MS));
    await miss();
    expect(you(await read(bo))).toMatchObject({ isAway: true, conceded: [1] });
    await finish(ann);
    await finish(ann);
    expect(await read(bo)).toMatchObject({ hole: 4, players: [{}, { conceded: [1, 2, 3], total: 105 }] });

    expect(you(await send(bo, 4, "d")).isAway).toBe(false);
    expect((await finish(ann)).match.hole).toBe(4);
    await finish(bo);
    await miss();
    wait(IDLE_LIMIT_MS);
    const deadline = new Date(Date.now() + IDLE_LIMIT_MS).toISOString();
    expect(you(await attend(services, bo, id))).toMatchObject({ isAway: false, conceded: [1, 2, 3, 5], deadline });
    expect((await finish(ann)).match.hole).toBe(6);
  });

  test("someone alone with bots holds nobody up, so each hole waits its whole time for them", async () => {
    await afresh();
    const { players, read } = await started({ people: 1, holes: 3, bots: ["careless"] });
    await pass(IDLE_LIMIT_MS);
    while ((await read()).players[1].scores[1] === null) await pass(1000);
    expect(await read(players[0])).toMatchObject({
      hole: 2,
      players: [{ isAway: true, scores: [35, null, null] }, {}],
    });
  });

  test("a player removed from a rematch is told so, and only a new invitation lets them in", async () => {
    const { id, players, read, finish } = await started({ people: 3 });
    const [ann, guest, cy] = players;
    for (const player of players) await finish(player);
    const next = await rematch(services, ann, id, "");
    for (const player of [guest, cy]) await rematch(services, player, id, "");
    expect(await refusal(unseat(services, guest, next.id, 3))).toBe("not_host");
    await leaveMatch(services, cy, next.id);

    const { revision } = await read();
    const { invite } = await unseat(services, ann, next.id, 2);
    expect((await read()).revision).toBeGreaterThan(revision);
    const bo = await createPlayer(services.db, "Bo");
    await absorb(services, guest, bo);
    expect(await Promise.all([ann, bo, cy].map(read))).toMatchObject([
      { rematch: "joined" },
      { rematch: "removed", hasRematch: false },
      { rematch: "open", hasRematch: true },
    ]);
    expect(await refusal(rematch(services, bo, id, ""))).toBe("removed_from_match");
    await joinMatch(services, bo, invite!, "");
    expect(await rematch(services, bo, id, "")).toEqual(next);
    // Nobody takes over the number of one who has gone.
    expect((await showMatch(services, bo, next.id)).players.map(({ seat }) => seat)).toEqual([1, 4]);
  });

  test("asking only to join a rematch never opens another", async () => {
    const { id, players, read, finish } = await started();
    const [ann, bo] = players;
    for (const player of players) await finish(player);
    expect(await refusal(rematch(services, bo, id, "", true))).toBe("not_found");
    const next = await rematch(services, ann, id, "");
    await seatBot(services, ann, next.id, "casual");
    const { revision } = await read(bo);
    await startMatch(services, ann, next.id);
    expect(await read(bo)).toMatchObject({ rematch: "started", revision: revision + 1 });
    expect(await refusal(rematch(services, bo, id, "", true))).toBe("match_started");
    expect((await listMatches(services, bo)).matches).toHaveLength(1);
  });

  test("an invitation says whose match it is for, and how that stands", async () => {
    const { id, invite, players } = await lobby({ holes: 3 });
    await services.db.user.update({ where: { id: players[0].id }, data: { nickname: "Ann" } });
    const told = { id: null, host: "Ann", rules: "wrap", holes: 3, status: "waiting", size: 2 };
    expect(await previewMatch(services, null, invite)).toEqual(told);
    await startMatch(services, players[0], id);
    expect(await previewMatch(services, players[1], invite)).toEqual({ ...told, id, status: "playing" });
    expect(await refusal(previewMatch(services, null, id))).toBe("not_found");
  });

  test("the open matches are those that the player is still in, with any under way first", async () => {
    const [playing, left, over, waiting] = [await lobby(), await lobby(), await lobby(), await lobby()];
    const player = await createPlayer(services.db);
    for (const { invite } of [playing, left, over, waiting]) await joinMatch(services, player, invite, "");
    for (const { id, players } of [playing, left, over]) await startMatch(services, players[0], id);
    await leaveMatch(services, player, left.id);
    for (const seated of [player, ...over.players]) await over.finish(seated);
    expect((await listMatches(services, player, true)).matches.map(({ id }) => id)).toEqual([playing.id, waiting.id]);
  });
});
