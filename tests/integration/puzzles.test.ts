import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { themesUnder } from "@/lib/engine/reason";
import { RULE_SETS } from "@/lib/engine/rules";
import { attemptPuzzle } from "@/lib/server/features/coach/attempt-puzzle";
import { mineAhead } from "@/lib/server/features/coach/mine-puzzles";
import { nextPuzzle } from "@/lib/server/features/coach/next-puzzle";
import { renewThemes } from "@/lib/server/features/coach/renew-themes";
import { NO_LIMITS } from "@/lib/server/plumbing/rate-limiter";
import { USUAL_DATABASES } from "../support/databases";
import { absorb, suiteServices } from "../support/suite-services";
import { createPlayer } from "../support/use-cases";

function suitePuzzles(database: string) {
  const services = Object.assign(suiteServices(database), { limiter: NO_LIMITS });
  const stored = (id: string) => services.db.puzzle.findUniqueOrThrow({ where: { id } });
  const attempt = (player, id: string, moves: string) => attemptPuzzle(services, player, id, moves, "");
  return {
    services,
    stored,
    attempt,
    next: (player, choice = {}) => nextPuzzle(services, player, { rules: "wrap", ...choice }, ""),
    solve: async (player, id: string) => attempt(player, id, (await stored(id)).solution),
    /** One whose answer is not to draw at once, so that drawing at once misses it. */
    missable: (skip = 0) =>
      services.db.puzzle.findFirstOrThrow({ where: { solution: { not: "" } }, orderBy: { id: "asc" }, skip }),
  };
}

describe.each(USUAL_DATABASES)("puzzles on the %s database", (database) => {
  const { services, stored, attempt, next, solve, missable } = suitePuzzles(database);

  test("more are mined in the background before a player has seen them all, so none repeats", async () => {
    const player = await createPlayer(services.db);
    const unseen = () => services.db.puzzle.count({ where: { attempts: { none: {} } } });
    const served = [await next(player)];
    // The request's own solver is of no use from here on, so nobody can be waiting for it.
    const solver = { as: services.solver.as };
    while (served.length < 35) {
      served.push(await nextPuzzle({ ...services, solver }, player, { rules: "wrap" }, ""));
      await expect.poll(unseen).toBeGreaterThanOrEqual(8);
    }
    await services.db.puzzleAttempt.deleteMany({ where: { puzzle: { theme: "kept-link" } } });
    expect(new Set(served.map(({ columns }) => JSON.stringify(columns))).size).toBe(35);
    served.push(await next(player, { theme: "kept-link" }));
    expect(served[35]).toEqual({
      id: expect.any(String),
      rules: "wrap",
      columns: Array(7).fill(expect.any(Array)),
      waste: expect.stringMatching(/^\w[CDHS]$/),
      unseen: expect.any(Array),
      theme: "kept-link",
      rating: expect.any(Number),
      you: { rating: 1500, provisional: true },
    });
    await expect(next(player, { theme: "king-on-waste" })).rejects.toThrow("cannot arise under wrap rules");
  });

  test("a puzzle that is resumed comes back until it is answered, whatever is asked for meanwhile", async () => {
    const [guest, account] = [await createPlayer(services.db), await createPlayer(services.db, "Ann")];
    const resume = async (player, choice = {}) => (await next(player, { resume: true, ...choice })).id;
    const [first, ...raced] = await Promise.all([resume(guest), resume(guest), resume(guest)]);
    expect(raced).toEqual([first, first]);

    const theme = (await stored(first)).theme === "kept-link" ? "other-card" : "kept-link";
    const themed = await resume(guest, { theme });
    expect([await resume(guest), await resume(guest, { theme })]).toEqual([first, themed]);
    expect([first, themed]).not.toContain((await next(guest)).id);

    await absorb(services, guest, account);
    expect(await resume(account)).toBe(first);
    await solve(account, first);
    expect(await resume(account)).toBe(themed);
  });

  test("one that is given again stays until it is answered again, and keeps the time of its rated answer", async () => {
    const player = await createPlayer(services.db);
    const id = randomUUID();
    await services.db.puzzle.create({ data: { ...(await missable()), id, rules: "queens" } });
    const row = () => services.db.puzzleAttempt.findFirstOrThrow({ where: { puzzleId: id } });
    // No more are mined, so that this one is all there is.
    const solver = { as: () => ({ share: async () => {} }) };
    await solve(player, id);
    const { at } = await row();
    expect((await nextPuzzle({ ...services, solver }, player, { rules: "queens", resume: true }, "")).id).toBe(id);
    expect(await row()).toMatchObject({ at, isOpen: true });
    await solve(player, id);
    expect(await row()).toMatchObject({ at, isOpen: false });
    await services.db.puzzle.delete({ where: { id } });
  });

  test("puzzles that were stored under an earlier rule for reasons are given their true themes", async () => {
    const [mined, id] = [await missable(), randomUUID()];
    const position = { columns: [["AC"], ["2H"], ["AD"], ["2D"], ["9S"], [], []], waste: "2C", unseen: ["8H", "TC"] };
    const stale = { theme: "stranded", staleTheme: true };
    const early = { id, rules: "strict", deal: null, position, solution: "1234", played: "123" } as const;
    await services.db.puzzle.create({ data: { ...mined, ...early, ...stale } });
    await services.db.puzzle.update({ where: { id: mined.id }, data: { ...stale, theme: "king-on-waste" } });

    await renewThemes(services, new AbortController().signal);
    expect(await stored(id)).toMatchObject({ theme: "longer-run", staleTheme: false });
    expect(await stored(mined.id)).toEqual(mined);
    await services.db.puzzle.delete({ where: { id } });
  });

  test("only a first answer is rated, even when two arrive at once, and a miss says why", async () => {
    const [winner, loser] = [await createPlayer(services.db), await createPlayer(services.db)];
    const { id, rating, solution } = await missable();
    const answers = await Promise.all([solve(winner, id), solve(winner, id)]);
    const [rated] = answers.filter(({ change }) => change !== null);
    expect(rated).toMatchObject({ solved: true, solution, rating: 1500 + rated.change!, miss: null });
    expect(rated.change).toBeGreaterThan(0);
    expect(answers).toContainEqual({ ...rated, change: null });
    const eased = (await stored(id)).rating;
    expect(eased).toBeLessThan(rating);

    const missed = await attempt(loser, id, "");
    expect(missed).toMatchObject({ solved: false, solution, miss: { reason: { code: expect.any(String) } } });
    expect(missed.miss!.lost).toBeGreaterThanOrEqual(0.5);
    expect(missed.rating).toBeLessThan(1500);
    const hardened = (await stored(id)).rating;
    expect(hardened).toBeGreaterThan(eased);
    expect(await solve(loser, id)).toMatchObject({ solved: true, rating: missed.rating, change: null });
    expect((await stored(id)).rating).toBe(hardened);
  });

  test("any order of the solution's cards solves it, and a bad answer is refused unrated", async () => {
    const player = await createPlayer(services.db);
    const id = randomUUID();
    const position = { columns: [["6C"], ["7C"], ["6D"], ["KC"], [], [], []], waste: "5C", unseen: ["2C"] };
    await services.db.puzzle.create({
      data: { ...(await missable()), id, rules: "queens", deal: null, position, solution: "123" },
    });
    await expect(attempt(player, id, "14")).rejects.toMatchObject({ code: "illegal_move", details: { index: 1 } });
    await expect(attempt(player, randomUUID(), "")).rejects.toMatchObject({ code: "not_found" });
    expect(await attempt(player, id, "321")).toMatchObject({ solved: true, change: expect.any(Number) });
    await services.db.puzzle.delete({ where: { id } });
  });

  test("a guest's rating goes whole to a new account, and adds to an old one's without counting a puzzle twice", async () => {
    const { db } = services;
    const [first, second] = [await missable(1), await missable(2)];
    const ratingOf = ({ id }) => db.puzzleRating.findUnique({ where: { userId: id }, omit: { userId: true } });
    const [guest, account] = [await createPlayer(db), await createPlayer(db, "Ann")];
    await attempt(guest, first.id, "");
    const earned = await ratingOf(guest);
    await absorb(services, guest, account);
    expect([await ratingOf(account), await ratingOf(guest)]).toEqual([earned, null]);

    const [repeating, solving] = [await createPlayer(db), await createPlayer(db)];
    await solve(repeating, first.id);
    await absorb(services, repeating, account);
    expect(await ratingOf(account)).toEqual(earned);
    await solve(solving, second.id);
    await absorb(services, solving, account);
    expect((await ratingOf(account))!.rating).toBeGreaterThan(earned!.rating);
    expect((await solve(account, second.id)).change).toBeNull();
    await expect(solve(guest, second.id)).rejects.toMatchObject({ code: "not_signed_in" });
  });
});

describe.each(USUAL_DATABASES)("puzzles mined ahead on the %s database", (database) => {
  const { services, next } = suitePuzzles(database);

  test("there are enough for each rule set, on every theme, a third not the longest run, and stronger players get harder ones", async () => {
    const { db } = services;
    await mineAhead(services, 100);
    for (const rules of RULE_SETS) {
      const held = await db.puzzle.findMany({ where: { rules } });
      expect(held.length).toBeGreaterThanOrEqual(100);
      expect(held.filter(({ isLongest }) => !isLongest).length * 3).toBeGreaterThanOrEqual(held.length);
      expect(new Set(held.map(({ theme }) => theme))).toEqual(new Set(themesUnder(rules)));
    }
    const count = await db.puzzle.count();
    await mineAhead(services, 100);
    expect(await db.puzzle.count()).toBe(count);

    async function meanServedAt(rating: number) {
      const player = await createPlayer(db);
      await db.puzzleRating.create({ data: { userId: player.id, rating, deviation: 60, volatility: 0.06 } });
      let total = 0;
      for (let turn = 0; turn < 10; turn++) total += (await next(player)).rating;
      return total / 10;
    }
    expect(await meanServedAt(1200)).toBeLessThan(1450);
    expect(await meanServedAt(1900)).toBeGreaterThan(1650);
  });
});
