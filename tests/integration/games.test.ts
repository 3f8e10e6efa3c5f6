import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { parseLayout } from "@/lib/engine/layout";
import { startPosition } from "@/lib/engine/position";
import { solve } from "@/lib/solver/solve";
import { sharedSite } from "../support/databases";
import { referenceDeals } from "../support/fixtures";
import { guest, visitor } from "../support/visitor";

const deal = { rules: "wrap", layout: referenceDeals[0].layout };
const win = solve(startPosition("wrap", parseLayout(deal.layout))).route;
const newGame = () => `/api/games/${randomUUID()}`;
const divergent = (count: number) => Array.from({ length: count }, (_, index) => `${"h".repeat(index)}d`);

describe("games", () => {
  const site = sharedSite();

  test("the outcome comes from the log, whatever the client claims", async () => {
    const player = await guest(site);
    const path = newGame();
    const saved = await player.put(path, {
      ...deal,
      lines: ["dd"],
      elapsedMs: 1200,
      outcome: { status: "won", score: -16 },
    });
    expect(saved.body).toEqual({
      ...deal,
      id: path.slice(-36),
      number: null,
      lines: ["dd"],
      outcome: { status: "playing", cardsLeft: 35, stockLeft: 14, score: 35, assisted: false },
      elapsedMs: 1200,
      daily: null,
      round: null,
      conceded: null,
      firstEnding: null,
      finalScore: null,
      playedAt: saved.body.updatedAt,
      updatedAt: expect.stringMatching(/^\d{4}-.*Z$/),
    });
    expect((await player.get(path)).body).toEqual(saved.body);
  });

  test("a retry or a late request changes nothing, and time merges as the larger value", async () => {
    const player = await guest(site);
    const path = newGame();
    const { body: saved } = await player.put(path, { ...deal, lines: ["ddd"], elapsedMs: 900 });
    expect((await player.put(path, { ...deal, lines: ["ddd"], elapsedMs: 900 })).body).toEqual(saved);
    expect((await player.put(path, { ...deal, lines: ["d"] })).body).toEqual(saved);
    expect((await player.put(path, { ...deal, lines: ["d"], elapsedMs: 2_592_000_000 })).body).toEqual({
      ...saved,
      elapsedMs: 2_592_000_000,
    });
  });

  test("diverged lines are all kept: the one extended last gives the outcome, until one wins", async () => {
    const player = await guest(site);
    const path = newGame();
    const save = async (...lines: string[]) => (await player.put(path, { ...deal, lines })).body;
    await save("hd");
    expect(await save("ddd")).toMatchObject({ lines: ["hd", "ddd"], outcome: { stockLeft: 13, assisted: true } });
    expect(await save("hdd", "ddd")).toMatchObject({ lines: ["ddd", "hdd"], outcome: { stockLeft: 14 } });
    await save(win);
    expect((await save("hddd")).outcome).toEqual({
      status: "won",
      cardsLeft: 0,
      stockLeft: 3,
      score: -3,
      assisted: true,
    });
  });

  test("an illegal log gets 422 with its index, and changes nothing", async () => {
    const player = await guest(site);
    const [path, unsaved] = [newGame(), newGame()];
    const { body: saved } = await player.put(path, { ...deal, lines: ["d"] });
    const illegal = { ...deal, lines: ["dd", `${win}u`], elapsedMs: 5000 };
    for (const target of [path, unsaved]) {
      expect(await player.put(target, illegal)).toMatchObject({
        status: 422,
        body: { error: { code: "illegal_move", index: win.length, line: 1 } },
      });
    }
    expect((await player.get(path)).body).toEqual(saved);
    expect((await player.get(unsaved)).status).toBe(404);
  });

  test("a game's deal never changes, and its number must be true", async () => {
    const player = await guest(site);
    const path = newGame();
    expect((await player.put(path, { ...deal, number: "2", lines: ["d"] })).status).toBe(409);
    expect((await player.put(path, { ...deal, number: "1", lines: ["d"] })).body.number).toBe("1");
    expect((await player.put(path, { ...deal, rules: "strict", lines: ["d"] })).status).toBe(409);
    expect((await player.put(path, { ...deal, layout: referenceDeals[1].layout, lines: ["d"] })).status).toBe(409);
  });

  test("limits are refused, never clamped", async () => {
    const player = await guest(site);
    const path = newGame();
    for (const bad of [
      { lines: [] },
      { lines: divergent(33) },
      { lines: ["x"] },
      { elapsedMs: -1 },
      { elapsedMs: 2_592_000_001 },
    ]) {
      expect((await player.put(path, { ...deal, lines: ["d"], ...bad })).status).toBe(400);
    }
    expect((await player.put("/api/games/7", { ...deal, lines: ["d"] })).status).toBe(400);
    expect((await player.put(path, { ...deal, lines: divergent(32) })).status).toBe(200);
    expect(await player.put(path, { ...deal, lines: ["r"] })).toMatchObject({
      status: 409,
      body: { error: { code: "too_many_lines" } },
    });
    expect((await player.get(path)).body.lines).toHaveLength(32);
  });

  test("fifty simultaneous saves, the first included, lose nothing", async () => {
    const player = await guest(site);
    const path = newGame();
    const longest = divergent(25).map((line) => `${line}d`);
    const answers = await Promise.all(
      [...divergent(25), ...longest].map((line) => player.put(path, { ...deal, lines: [line] })),
    );
    expect(answers.map(({ status }) => status)).toEqual(Array(50).fill(200));
    expect((await player.get(path)).body.lines.sort()).toEqual(longest.sort());
  });

  test("a game is for its owner alone", async () => {
    const [owner, other, stranger] = [await guest(site), await guest(site), visitor(site)];
    const path = newGame();
    const { body: saved } = await owner.put(path, { ...deal, lines: ["d"] });
    const more = { ...deal, lines: ["dd"] };

    expect([(await other.get(path)).status, (await other.put(path, more)).status]).toEqual([404, 404]);
    expect((await other.get("/api/games")).body).toEqual({ games: [], next: null });
    for (const answer of [await stranger.get(path), await stranger.put(path, more), await stranger.get("/api/games")]) {
      expect(answer).toMatchObject({ status: 401, body: { error: { code: "not_signed_in" } } });
    }
    expect((await owner.send("PUT", path, more, { origin: "http://elsewhere.example" })).status).toBe(403);
    expect((await owner.get(path)).body).toEqual(saved);
  });

  test("on loopback, localhost is the same site", async () => {
    const player = await guest({ url: site.url.replace("127.0.0.1", "localhost") });
    expect((await player.put(newGame(), { ...deal, lines: ["d"] })).status).toBe(200);
  });

  test("games are listed in pages, most recently played first, even when times tie", async () => {
    const player = await guest(site);
    const paths = Array.from({ length: 45 }, newGame);
    for (const path of paths) await player.put(path, { ...deal, lines: ["d"] });
    await site.sql(`UPDATE games SET "playedAt" = '2026-01-01' WHERE "userId" = $1`, [player.id]);
    await player.put(paths[7], { ...deal, lines: ["dd"] });

    const listed: string[] = [];
    for (let next = ""; next !== null;) {
      const { body } = await player.get(`/api/games${next && `?cursor=${next}`}`);
      listed.push(...body.games.map(({ id }: { id: string }) => `/api/games/${id}`));
      next = body.next;
    }
    expect(listed[0]).toBe(paths[7]);
    expect(listed.sort()).toEqual(paths.sort());
    for (const cursor of ["", "junk", "1_2"])
      expect((await player.get(`/api/games?cursor=${cursor}`)).status).toBe(400);
  });
});
