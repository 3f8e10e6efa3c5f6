import { randomUUID } from "node:crypto";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { adminOf, PASSWORD, winDaily } from "../support/admin";
import { DATABASES, settingsFor, suiteSite, testSite } from "../support/databases";
import { runGolf, type TestSite } from "../support/site";
import { gameIds, playSomething } from "../support/devices";
import { guest, visitor } from "../support/visitor";

const GOLF_SECRET = "one-secret-for-both-sites-Zr8Tn1Bw6Qm2xV9k";
const FIXTURES = "tests/fixtures/backups";
const folder = mkdtempSync(join(tmpdir(), "golf-backups-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function everyTable(site: TestSite) {
  const tables = await site.sql(
    "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'",
  );
  const contents: Record<string, string[]> = {};
  for (const { tablename } of tables)
    contents[tablename] = (await site.sql(`SELECT * FROM ${tablename}`)).map((row) => JSON.stringify(row)).sort();
  return contents;
}

const dailyBackupIn = (path: string) => existsSync(path) && readdirSync(path).find((name) => name.endsWith(".gz"));
const empty = (site: TestSite) => site.sql("DELETE FROM users");

describe("backup and restore, between running sites", () => {
  const source = suiteSite("embedded", { GOLF_SECRET });
  const target = suiteSite(DATABASES.at(-1)!, { GOLF_SECRET });
  const file = join(folder, "site.gz");
  let player: Awaited<ReturnType<typeof guest>>;

  beforeAll(async () => {
    for (const site of [source, target]) {
      // An hourly job must not change the tables between two looks at them.
      await site.sql("DELETE FROM pgboss.schedule");
      await site.settled();
    }
    const admin = await adminOf(source);
    player = await guest(source);
    const { id: game, save } = await winDaily(player);
    await player.post("/api/challenges", { game });
    await player.put(`/api/games/${randomUUID()}`, {
      ...save,
      daily: null,
      lines: ["dd", "hd"],
      elapsedMs: 2_592_000_000,
    });
    await player.post("/api/device-links");
    const rival = await guest(source);
    const { id, invite } = (await admin.post("/api/matches", { holes: 3 })).body;
    await rival.post("/api/matches/join", { invite });
    await admin.post(`/api/matches/${id}/start`);
    await rival.put(`/api/matches/${id}/moves`, { hole: 1, moves: "d" });
    // Ended, or its clock could run out between two looks.
    for (const seated of [admin, rival]) await seated.post(`/api/matches/${id}/leave`);
    await admin.post("/api/auth/update-user", { name: 'Zoë "\\n" \u2028 🂡' });
    await admin.put(`/api/admin/players/${admin.id}/name`, { hidden: true });
    await player.post("/api/clubs", { name: "Family", rules: "wrap" });
    const { body: puzzle } = await player.get("/api/puzzles/next");
    await player.post(`/api/puzzles/${puzzle.id}/attempts`, { moves: "" });
    await vi.waitUntil(async () => (await player.get("/api/me/handicap?rules=wrap")).body.pending === 0, {
      timeout: 120_000,
      interval: 200,
    });
    await source.sql(`
      INSERT INTO club_wins SELECT gen_random_uuid(), "clubId", '2026-01-05', id, 3 FROM club_members;
      INSERT INTO rate_limits SELECT 'key' || n, n, '2999-01-01' FROM generate_series(1, 450) n;
      INSERT INTO verifications VALUES ('v', 'i', 'v', '2999-01-01', now(), now());
      INSERT INTO passkeys VALUES ('p', NULL, 'key', '${admin.id}', 'c', 0, 'singleDevice', false);
      INSERT INTO name_reports VALUES (gen_random_uuid(), '${admin.id}', NULL, 'name', now());
      INSERT INTO departures VALUES ('hash', '${admin.id}', now());
      INSERT INTO outbox VALUES (gen_random_uuid(), '${admin.id}', 'to', 'subject', 'text', now(), '2999-01-01');
      INSERT INTO reseeds (id, rules, size, status) VALUES (gen_random_uuid(), 'wrap', 3, 'failed');
      INSERT INTO built_deals SELECT rules, 'easy', 'layout', 0, id FROM reseeds;
      INSERT INTO reseed_deals SELECT id, '1', 'easy', 'layout', 0 FROM reseeds`);
    expect((await runGolf(["backup", file], source.env)).code).toBe(0);
  });

  test("a damaged or newer file is refused with nothing changed", async () => {
    const bytes = readFileSync(file);
    const text = gunzipSync(bytes).toString();
    const before = await everyTable(target);
    for (const [content, cause] of [
      [bytes.subarray(0, -20), "is damaged"],
      [bytes.map((byte, index) => (index === bytes.length >> 1 ? byte ^ 1 : byte)), "is damaged"],
      [gzipSync(text.replace(/\{"totalRows.*\n/, "")), "its end is missing"],
      [gzipSync(text.replace(/\{"table":"games".*\n/, "")), "rows of"],
      [gzipSync(text.replace('"version":1', '"version":2')), "newer version"],
      [gzipSync(text.replace('"]}', '","29990101000000_future"]}')), "newer version"],
      [gzipSync(text.replace('"status": "won"', '"status": "eaten"')), "nothing was restored"],
      ["not a backup", "is not a backup"],
    ] as const) {
      writeFileSync(join(folder, "bad.gz"), content);
      const { code, stderr } = await runGolf(["restore", join(folder, "bad.gz")], target.env);
      expect([code, stderr]).toEqual([2, expect.stringMatching(new RegExp(`^golf: .*${cause}.*\n$`))]);
    }
    expect(await everyTable(target)).toEqual(before);

    const GOLF_DATA_DIR = join(folder, "never-made");
    expect((await runGolf(["restore", join(folder, "missing.gz")], { GOLF_DATA_DIR })).stderr).toContain(
      "cannot be read",
    );
    expect(existsSync(GOLF_DATA_DIR)).toBe(false);
    expect(await runGolf(["backup", join(GOLF_DATA_DIR, "site.gz")], target.env)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("cannot write"),
    });
  });

  test("every table survives the trip there and back, and players stay signed in", async () => {
    const original = await everyTable(source);
    expect(
      Object.keys(original).filter((table) => original[table].length === 0),
      "tables to fill above",
    ).toEqual([]);
    expect(statSync(file).mode & 0o077).toBe(0);
    expect(gunzipSync(readFileSync(file)).toString()).not.toContain(GOLF_SECRET);

    expect((await runGolf(["restore", file], target.env)).code).toBe(0);
    expect(await everyTable(target)).toEqual(original);
    expect(
      (await visitor(target).send("GET", "/api/games", undefined, { cookie: player.cookie() })).body.games,
    ).toHaveLength(2);

    const back = join(folder, "back.gz");
    expect((await runGolf(["backup", back], target.env)).code).toBe(0);
    expect(await runGolf(["restore", back], source.env)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("already has players"),
    });
    await empty(source);
    expect((await runGolf(["restore", back], source.env)).code).toBe(0);
    expect(await everyTable(source)).toEqual(original);
  });

  // These files are never rewritten: each is what an operator of that version holds.
  test.each(readdirSync(FIXTURES))("the backup %s still opens", async (name) => {
    await empty(target);
    expect((await runGolf(["restore", join(FIXTURES, name)], target.env)).code).toBe(0);
    const pat = visitor(target);
    expect((await pat.post("/api/auth/sign-in/email", { email: "pat@example.com", password: PASSWORD })).status).toBe(
      200,
    );
    const { games } = (await pat.get("/api/games")).body;
    expect(games).toMatchObject([{ lines: ["dd", "hd"] }, { outcome: { status: "won" } }]);
    expect((await pat.get(`/api/daily/leaderboard?rules=wrap&date=${games[1].daily}`)).body).toMatchObject({
      players: 1,
      top: [{ name: "Pat" }],
    });
    expect((await pat.get("/api/deals/random")).status).toBe(200);
  });
});

test("a daily backup alone brings a site back with its guests, and another secret is warned of", async () => {
  const GOLF_BACKUP_DIR = join(folder, "daily");
  const env = await settingsFor("embedded", { GOLF_BACKUP_DIR: "off" });
  const lost = await testSite(env);
  const address = { url: lost.url };
  const player = await guest(address);
  const games = [await playSomething(player)];
  await lost.stop();
  const backingUp = await testSite({ ...env, GOLF_BACKUP_DIR });
  const file = join(GOLF_BACKUP_DIR, await vi.waitUntil(() => dailyBackupIn(GOLF_BACKUP_DIR), 120_000));
  await backingUp.remove();

  // Started first, as on a new machine, so that it has made a secret of its own.
  const restored = await testSite(await settingsFor("embedded", { GOLF_BACKUP_DIR: "off" }));
  address.url = restored.url;
  expect(await runGolf(["restore", file], restored.env)).toMatchObject({ code: 0, stderr: "" });
  await expect.poll(() => gameIds(player)).toEqual(games);

  const elsewhere = await settingsFor(DATABASES.at(-1)!, { GOLF_SECRET });
  expect((await runGolf(["restore", file], elsewhere)).stderr).toContain("different secret from the backup's");
  const { output } = await testSite(elsewhere);
  await expect.poll(() => output.stderr).toContain("Warning: the site has a different secret");
});
