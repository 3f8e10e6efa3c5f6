import { describe, expect, test } from "vitest";
import { matches } from "@/lib/api/matches";
import { PASSWORD } from "../support/admin";
import { suiteSite } from "../support/databases";
import { cardsIn, openEvents, playHole, you } from "../support/matches";
import { guest, visitor } from "../support/visitor";

describe("matches over HTTP, on the embedded database", () => {
  const site = suiteSite("embedded", { GOLF_RATE_LIMIT: "on" });

  async function lobby() {
    const [ann, bo] = [await guest(site), await guest(site)];
    const { id, invite } = (await ann.post("/api/matches", { rules: "wrap", holes: 1 })).body;
    expect((await bo.post("/api/matches/join", { invite })).body).toEqual({ id });
    return { ann, bo, id, invite, path: `/api/matches/${id}` };
  }

  test("to a stranger no route shows or changes anything, before the start or after the end", async () => {
    const { ann, bo, id, path } = await lobby();
    const stranger = await guest(site);
    async function tryAll() {
      const before = (await ann.get(path)).body;
      for (const { method, path: template } of Object.values(matches).filter(({ path }) => path.includes("{id}"))) {
        const address = template.replace("{id}", id).replace(/\{\w+\}/, "1");
        const body = method === "get" ? undefined : { bot: "casual", hole: 1, moves: "d" };
        expect((await stranger.send(method.toUpperCase(), address, body)).status, address).toBe(404);
        expect((await visitor(site).send(method.toUpperCase(), address, body)).status, address).toBe(401);
      }
      expect((await stranger.post("/api/matches/join", { invite: id })).status).toBe(404);
      expect((await stranger.get("/api/matches/nonsense")).status).toBe(404);
      expect((await stranger.get("/api/matches")).body).toEqual({ matches: [] });
      expect((await ann.get(path)).body).toEqual(before);
    }
    await tryAll();
    await ann.post(`${path}/start`);
    for (const player of [ann, bo])
      await playHole(
        (await player.get(path)).body,
        async (hole, moves) => (await player.put(`${path}/moves`, { hole, moves })).body,
      );
    await tryAll();
  });

  test("events follow a match as it is played, and nothing holds a card that its reader has not drawn", async () => {
    const { ann, bo, id, invite, path } = await lobby();
    const stream = await openEvents(site.url, bo, id);
    expect([stream.headers.get("content-type"), stream.headers.get("content-encoding")]).toEqual([
      "text/event-stream",
      null,
    ]);
    await ann.put("/api/me/nickname", { nickname: "<b>Ann</b>\u2028" + "é" });
    await expect.poll(() => stream.events.at(-1)?.players[0].name).toBe("<b>Ann</b>\u2028é");
    expect(stream.events[0]).toMatchObject({
      status: "waiting",
      hole: 1,
      you: null,
      players: [{ name: null }, { isYou: true }],
    });

    expect((await bo.post(`${path}/start`)).status).toBe(403);
    const { body: dealt } = await ann.post(`${path}/start`);
    expect(matches.read.response.parse(dealt)).toEqual(dealt);
    expect((await (await guest(site)).post("/api/matches/join", { invite })).status).toBe(409);
    const { match } = await playHole(
      dealt,
      async (hole, moves) => (await ann.put(`${path}/moves`, { hole, moves })).body,
    );
    await expect.poll(() => stream.events.at(-1)!.players[0].scores).toEqual(you(match).scores);

    const refusals = await Promise.all(
      [..."1234567d"].map((move) => bo.put(`${path}/moves`, { hole: 1, moves: `d${move}` })),
    );
    expect(new Set(refusals.map(({ status, body }) => `${status} ${body.error.message}`)).size).toBe(1);
    expect(refusals[0].status).toBe(422);
    const pages = [path, `${path}/holes/1`, "/api/matches", "/api/me/export", "/api/games", "/api/me/stats"];
    const answers = await Promise.all(pages.map(async (page) => (await bo.get(page)).body));
    expect(cardsIn([answers, stream.events])).toEqual(new Set([...dealt.you.columns.flat(), dealt.you.waste]));
    expect(answers[3].matches).toMatchObject([{ id, status: "playing" }]);
    stream.close();
  });

  test("a guest who signs up in mid-hole plays on, and the old session's stream ends", async () => {
    const { ann, bo, id, path } = await lobby();
    await ann.post(`${path}/start`);
    await bo.put(`${path}/moves`, { hole: 1, moves: "d" });
    const stream = await openEvents(site.url, bo, id);
    await bo.post("/api/auth/sign-up/email", { name: "Bo", email: "bo@example.com", password: PASSWORD });
    expect((await bo.put(`${path}/moves`, { hole: 1, moves: "dd" })).body.you.stockLeft).toBe(14);
    expect(await stream.ended).toBe("cleanly");
  });

  test("a class can make and join matches from one address, but not without end", async () => {
    const { ann, invite } = await lobby();
    const tries = async () => [
      (await ann.post("/api/matches", { holes: 9 })).status,
      (await ann.post("/api/matches/join", { invite })).status,
    ];
    await tries();
    const setCounts = (whose: string, count: number) =>
      site.sql("UPDATE rate_limits SET count = $1 WHERE key LIKE $2", [count, `match%:${whose}`]);
    await setCounts("127.0.0.1", 30 * 50);
    expect(await tries()).toEqual([200, 200]);
    await setCounts(ann.id, 120);
    expect(await tries()).toEqual([429, 429]);
    await setCounts(ann.id, 0);
    await setCounts("127.0.0.1", 30 * 120);
    expect(await tries()).toEqual([429, 429]);
    await site.sql("UPDATE rate_limits SET count = CASE WHEN key LIKE 'stored%' THEN 19999 ELSE 0 END");
    expect(await tries()).toEqual([429, 429]);
    await site.sql("DELETE FROM rate_limits");
  });

  test("a seat has at most twenty streams at once, which leaves a rival's alone", async () => {
    const { ann, bo, id } = await lobby();
    const streams = [];
    while (streams.length < 20) streams.push(await openEvents(site.url, ann, id));
    await expect.poll(() => streams.every(({ events }) => events.length > 0)).toBe(true);
    const ask = async (player) => (await player.send("HEAD", `/api/matches/${id}/events`)).status;
    expect([await ask(ann), await ask(bo)]).toEqual([429, 200]);
    for (const { close } of streams) close();
    await expect.poll(() => ask(ann)).toBe(200);
  });

  test("stopping the server ends its streams cleanly", async () => {
    const { ann, id } = await lobby();
    const stream = await openEvents(site.url, ann, id);
    expect((await ann.send("HEAD", `/api/matches/${id}/events`)).status).toBe(200);
    expect((await site.stop()).code).toBe(0);
    expect(await stream.ended).toBe("cleanly");
  });
});
