// What each release stored must open whole: every row, and then as its players see it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { parseLayout } from "@/lib/engine/layout";
import { resultOf } from "@/lib/engine/result";
import { describeDeal } from "@/lib/solver/describe-deal";
import { settingsFor, USUAL_DATABASES } from "../support/databases";
import { playHole } from "../support/matches";
import { pinned, RELEASES, renewedBackup, restoreRelease, rowsIn } from "../support/releases/release";
import { runGolf, startSite, type TestSite } from "../support/site";
import { visitor } from "../support/visitor";

/** What a migration may work out anew, because it follows from the rest. The tests below check the results. */
const REWORKED: Record<string, string[]> = {
  games: ["needsReplay", "firstScore", "holeScore", "wonAt", "endedAt", "best", "difficulty"],
  audit_entries: ["subjectName"],
  pool_deals: ["difficulty", "slot"],
  reseeds: ["easy", "medium", "hard"],
};
/** Built by a measure that is gone, and replaced at the next start. Games on them keep their own cards. */
const REPLACED = ["beginner_deals"];
const DATES = ["2025-03-08", "2025-03-09", "2025-03-10"];
const COURSE = "1-2-3-4-5-6-7-8-9";

// The last release is tried on the default database, and earlier ones on the other. GOLF_TEST_BOTH tries each on both.
const databasesFor = (release: string) =>
  release === RELEASES.at(-1) && !process.env.GOLF_TEST_BOTH ? ["embedded"] : USUAL_DATABASES;
const CASES = RELEASES.flatMap((release) => databasesFor(release).map((database) => [release, database]));

describe.each(CASES)("the backup of %s, on the %s database", (release, database) => {
  const backup = renewedBackup(release);
  const tables = rowsIn(backup);
  const cookies = pinned(release, "cookies");
  let site: TestSite;
  let restored: typeof tables;
  beforeAll(async () => {
    const env = await restoreRelease(release, await settingsFor(database, {}, "empty"), backup);
    // Read before the site starts, since it then clears what has expired.
    const file = join(env.GOLF_DATA_DIR!, "restored.gz");
    await runGolf(["backup", file], env);
    restored = rowsIn(gunzipSync(readFileSync(file)).toString());
    site = await startSite(env);
  });
  afterAll(() => site?.remove());

  async function send(as: string, method: string, path: string, body?: object) {
    const answer = await visitor(site).send(method, path, body, { cookie: cookies[as] });
    expect(answer.status, `${as} ${method} ${path}`).toBe(200);
    return answer.body;
  }
  const read = (as: string, path: string) => send(as, "GET", path);

  test.each(Object.keys(tables).filter((table) => !REPLACED.includes(table)))(
    "every row of %s is there, with every value that it had",
    (table) => {
      const kept = tables[table].map((row) =>
        Object.entries(row).filter(([column]) => !REWORKED[table]?.includes(column)),
      );
      const isHeld = (values) =>
        restored[table].some((row) => values.every(([column, value]) => isDeepStrictEqual(row[column], value)));
      expect(kept.filter((values) => !isHeld(values)).map(Object.fromEntries)).toEqual([]);
    },
  );

  test.each(Object.keys(cookies))("%s's cookie opens all their games, each with the right result", async (as) => {
    const { player, games } = await read(as, "/api/me/export");
    const own = tables.games.filter(({ userId }) => userId === player.id);
    expect(own.length).toBeGreaterThan(0);
    expect(games.map(({ id, lines }) => [id, lines]).sort()).toEqual(own.map(({ id, lines }) => [id, lines]).sort());
    for (const game of games) {
      const { first, final } = resultOf(game);
      const firstScore = first?.status === "conceded" ? undefined : first?.score;
      expect([game.firstEnding?.score, game.finalScore]).toEqual([firstScore, final?.score ?? null]);
    }
  });

  test("passwords, ranks, streaks, cards and the audit log are as they were", async () => {
    const account = { email: "pat@example.com", password: pinned(release, "site").password };
    expect((await visitor(site).post("/api/auth/sign-in/email", account)).status).toBe(200);
    expect(await read("pat", `/api/daily/leaderboard?rules=wrap&date=${DATES[0]}`)).toMatchObject({
      players: 2,
      you: { rank: 1 },
    });
    expect((await read("pat", `/api/me/dailies?today=${DATES[2]}`)).streak).toEqual({ current: 3, best: 3 });
    const { cards } = await read("sam", `/api/courses/${COURSE}?rules=wrap`);
    expect(cards.find(({ isYou }) => isYou).scores).toEqual([-3, -7, -5, 35, -5, -6, -4, -2, -4]);
    const { entries } = await read("admin", "/api/admin/audit");
    expect(entries[0]).toMatchObject({ action: "name hidden", subject: 'Sam "Zoë" 🂡' });
  });

  test("statistics count a replayed deal as a game, but not as a first try", async () => {
    // Pat won three dailies, and played deals 1 to 3 before a round of deals 1 to 9, and deal 1 twice.
    const extra = release === "release-1" ? 0 : 1;
    expect(await read("pat", "/api/me/stats?rules=wrap")).toMatchObject({
      won: 15 + extra,
      wonFirstTry: 10 + extra,
      wonUnassisted: 9 + extra,
    });
  });

  test("the site gains its levels unaided, and grades its pools and games anew", async () => {
    const levels = { beginner: 300, easy: 300, medium: 300, hard: 300 };
    expect((await read("admin", "/api/admin/pool")).pools).toMatchObject([{ levels }, { levels }, { levels }]);
    const waiting = 'SELECT FROM games WHERE "staleGrade" UNION ALL SELECT FROM pool_deals WHERE difficulty IS NULL';
    await expect.poll(() => site.sql(waiting)).toEqual([]);
    const graded = await site.sql(`SELECT rules, layout, difficulty FROM pool_deals
      UNION SELECT rules, layout, difficulty FROM games WHERE best IS NOT NULL`);
    expect(graded.length).toBeGreaterThan(tables.pool_deals.length);
    for (const { rules, layout, difficulty } of graded)
      expect(difficulty).toBe(describeDeal(rules, parseLayout(layout), null).difficulty);
  });

  if (database === "embedded") {
    test("the data folder holds the same version of Postgres, which can open no other's files", () => {
      for (const [path, text] of RELEASES.flatMap((any) => Object.entries(pinned(any, "site").dataFolder)))
        expect(readFileSync(join(site.env.GOLF_DATA_DIR!, path), "utf8")).toBe(text);
    });
  }
  if (release === "release-1") return;

  test("the club has its members and its week, and its invitation still works", async () => {
    const [{ id, invite }] = tables.clubs;
    const { members, week } = await read("guest", `/api/clubs/${id}?date=${DATES[1]}`);
    expect(members.map(({ name, isOwner }) => [name, isOwner])).toEqual([
      [null, true],
      [null, false],
      ["Gästin", false],
    ]);
    expect(members.map(({ number }) => number)).toEqual([1, 2, 3]);
    // The page lists only a year of winners. The first was stored, and the second's week has closed since.
    expect((await read("pat", "/api/me/export")).clubWins).toEqual([
      { clubId: id, week: "2025-03-03", total: 45 },
      { clubId: id, week: "2025-03-10", total: 70 },
    ]);
    expect(week.table[0]).toMatchObject({ member: members[0].id, rank: 1 });
    expect(await send("admin", "POST", "/api/clubs/join", { invite })).toEqual({ id });
  });

  test("challenges keep their results, and one that was only accepted can be answered", async () => {
    const { challenges, news } = await read("pat", "/api/challenges");
    expect([challenges.length, news.length]).toEqual([2, 1]);
    const { id, rules, layout } = challenges.find(({ layout }) => layout);
    const { sender } = await read("pat", `/api/challenges/${id}`);
    await send("guest", "PUT", `/api/games/${crypto.randomUUID()}`, {
      rules,
      layout,
      lines: [sender.result.holes[0].moves],
    });
    expect((await read("guest", `/api/challenges/${id}`)).takers).toMatchObject([
      { result: { total: sender.result.total } },
    ]);
  });

  test("the match under way is played on to its next hole", async () => {
    const path = `/api/matches/${tables.matches.find(({ status }) => status === "playing")!.id}`;
    expect(await read("pat", path)).toMatchObject({ hole: 2, you: { moves: expect.stringMatching(/^.$/) } });
    for (const as of ["pat", "sam"])
      await playHole(await read(as, path), (hole, moves) => send(as, "PUT", `${path}/moves`, { hole, moves }));
    expect(await read("sam", path)).toMatchObject({ hole: 3, players: [{ conceded: [] }, { conceded: [] }] });
  });

  test("a match's hole that was won at a second try is back at the score that the match gave it", async () => {
    const [game] = (await read("admin", "/api/games")).games;
    const { players } = await read("admin", `/api/matches/${game.match.id}`);
    expect([game.outcome.status, game.finalScore]).toEqual(["won", players[0].total]);
  });

  test("the stored puzzles' themes are found again unaided", async () => {
    expect(restored.puzzles.map(({ staleTheme }) => staleTheme)).toEqual(tables.puzzles.map(() => true));
    await expect.poll(() => site.sql('SELECT FROM puzzles WHERE "staleTheme"')).toEqual([]);
  });

  test("puzzle ratings, mistakes and a fresh start hold", async () => {
    const { player } = await read("pat", "/api/me/export");
    const { rating } = tables.puzzle_ratings.find(({ userId }) => userId === player.id)!;
    expect((await read("pat", "/api/puzzles/next?rules=wrap")).you.rating).toBe(Math.round(rating as number));
    expect((await read("pat", "/api/me/mistake?rules=strict")).puzzle).toMatchObject({ ending: "first" });
    expect((await read("sam", "/api/me/fresh-start")).since).toMatch(/^2025-03-11/);
    expect(await read("sam", "/api/me/stats?rules=wrap")).toMatchObject({ played: 1, won: 0 });
  });
});
