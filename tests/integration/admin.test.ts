import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { admin as operations } from "@/lib/api/admin";
import { addDays, utcDate } from "@/lib/api/calendar";
import * as auditLog from "@/lib/server/admin/audit-log";
import * as dailies from "@/lib/server/admin/dailies";
import * as games from "@/lib/server/admin/games";
import { findPlayers, hideName } from "@/lib/server/admin/players";
import * as pools from "@/lib/server/admin/pools";
import * as reseeds from "@/lib/server/admin/reseeds";
import { openDatabase } from "@/lib/server/database/database";
import { runningPostgres } from "@/lib/server/database/postgres";
import { clearExpired } from "@/lib/server/jobs/upkeep";
import { adminOf, member, PASSWORD, winDaily } from "../support/admin";
import { DATABASES, suiteSite } from "../support/databases";
import { databaseUrlOf, runGolf } from "../support/site";
import { guest, visitor } from "../support/visitor";

describe.each(DATABASES)("admin on the %s database", (database) => {
  const site = suiteSite(database);
  let admin: Awaited<ReturnType<typeof adminOf>>;
  beforeAll(async () => {
    admin = await adminOf(site);
    await site.settled();
  });

  const latestEntry = async () => (await admin.get("/api/admin/audit")).body.entries[0];
  const reseed = async (id: string) => (await admin.get(`/api/admin/reseeds/${id}`)).body;
  const poolOf = (rules: string) =>
    site.sql("SELECT * FROM pool_deals WHERE rules = $1 ORDER BY difficulty, slot", [rules]);

  async function connect() {
    const { db, close } = await openDatabase(runningPostgres(databaseUrlOf(site.env)));
    onTestFinished(close);
    return db;
  }

  test("every route refuses strangers and ordinary players, and so does every use case", async () => {
    const player = await member(site);
    for (const { method, path } of Object.values(operations)) {
      const request = [
        method.toUpperCase(),
        path.replace(/\{\w+\}/, randomUUID()),
        method === "get" ? undefined : {},
      ] as const;
      expect([(await visitor(site).send(...request)).status, (await player.send(...request)).status], path).toEqual([
        401, 403,
      ]);
    }
    const useCases = Object.values({ ...auditLog, ...dailies, ...games, ...pools, ...reseeds, findPlayers, hideName });
    expect(useCases).toHaveLength(Object.keys(operations).length);
    const db = await connect();
    for (const useCase of useCases)
      await expect(useCase({ db }, { id: player.id }, {})).rejects.toMatchObject({ code: "not_admin" });
  });

  test("only the command makes an admin, and revoking takes effect at once", async () => {
    const player = visitor(site);
    const account = { name: "Kim", email: "kim@example.com", password: PASSWORD };
    await player.post("/api/auth/sign-up/email", { ...account, isAdmin: true });
    await player.post("/api/auth/update-user", { name: "Kim", isAdmin: true });
    expect((await player.get("/api/admin/pool")).status).toBe(403);

    expect((await runGolf(["admin", "grant", "KIM@example.com"], site.env)).code).toBe(0);
    expect((await player.get("/api/admin/pool")).status).toBe(200);
    expect((await runGolf(["admin", "revoke", account.email], site.env)).code).toBe(0);
    expect((await player.get("/api/admin/pool")).status).toBe(403);
    expect(await latestEntry()).toMatchObject({ actor: "command line", action: "admin revoked", subject: "Kim" });
    expect(await runGolf(["admin", "grant", "nobody@example.com"], site.env)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("no account has the address"),
    });
  });

  test("a reseed replaces one pool, and leaves games and dailies alone", async () => {
    const { id: gameId } = await winDaily(admin);
    const untouched = async () => [
      await poolOf("strict"),
      (await admin.get(`/api/games/${gameId}`)).body,
      (await admin.get("/api/daily?rules=wrap")).body,
    ];
    const before = await untouched();
    const { status, body } = await admin.post("/api/admin/reseeds", { rules: "wrap", size: 101 });
    expect(status).toBe(202);
    await expect.poll(() => reseed(body.id)).toMatchObject({ status: "done", found: 101, size: 101 });
    expect((await admin.get("/api/admin/pool")).body.pools[2]).toMatchObject({
      size: 101,
      difficulties: { easy: 34, medium: 34, hard: 33 },
    });
    expect((await poolOf("wrap")).at(-1).slot).toBe(32);
    expect(await untouched()).toEqual(before);
    expect((await admin.post(`/api/admin/reseeds/${body.id}/cancel`)).status).toBe(409);
  });

  test("while a reseed runs, a second is refused and the old pool is served, as it is after a cancel", async () => {
    const before = await poolOf("queens");
    const start = () => admin.post("/api/admin/reseeds", { rules: "queens", size: 100_000 });
    const answers = await Promise.all([start(), start(), start()]);
    expect(answers.map(({ status }) => status).sort()).toEqual([202, 409, 409]);
    const { id } = answers.find(({ status }) => status === 202)!.body;
    await expect.poll(() => reseed(id)).toMatchObject({ status: "running" });
    expect(before.map(({ number }) => number)).toContain(
      (await admin.get("/api/deals/random?rules=queens")).body.number,
    );
    expect(await runGolf(["reseed", "--rules", "queens"], site.env)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("already being reseeded"),
    });

    expect((await admin.post(`/api/admin/reseeds/${id}/cancel`)).body.status).toBe("cancelled");
    expect(await latestEntry()).toMatchObject({ actor: admin.email, action: "reseed cancelled" });
    expect(await poolOf("queens")).toEqual(before);
    expect(await site.sql("SELECT FROM reseed_deals")).toEqual([]);
  });

  test("a reseed that cannot store its pool fails, and the old one stands", async () => {
    const before = await poolOf("strict");
    await site.sql("ALTER TABLE pools ADD CONSTRAINT refuse CHECK (size <> 7)");
    const { body } = await admin.post("/api/admin/reseeds", { rules: "strict", size: 7 });
    await expect.poll(() => reseed(body.id)).toMatchObject({ status: "failed" });
    expect(await poolOf("strict")).toEqual(before);
  });

  test("verifying a pool names a deal that is not as stored", async () => {
    const check = async () => (await admin.post("/api/admin/pool/checks", { rules: "strict" })).body;
    expect(await check()).toEqual({ checked: 9, faults: [], next: null });
    const [{ number }] = await site.sql(
      "UPDATE pool_deals SET best = best - 1 WHERE rules = 'strict' AND difficulty = 'hard' AND slot = 1 RETURNING number",
    );
    expect((await check()).faults).toEqual([{ number, problem: expect.stringContaining("its best score is") }]);
  });

  test("a hidden name and a voided result leave the leaderboard, and do not come back", async () => {
    const player = await member(site, "100% rude");
    const { id, save, date } = await winDaily(player);
    const board = async () => (await player.get(`/api/daily/leaderboard?rules=wrap&date=${date}`)).body;
    expect(JSON.stringify(await board())).toContain("rude");
    expect((await admin.get("/api/admin/players?name=%25")).body.players).toMatchObject([{ id: player.id }]);
    await admin.put(`/api/admin/players/${player.id}/name`, { hidden: true });
    await player.post("/api/auth/update-user", { name: "still rude", nameHidden: false });
    expect(JSON.stringify(await board())).not.toContain("rude");

    const { players } = await board();
    expect((await admin.post(`/api/admin/games/${id}/void`)).body.attempt).toEqual({ state: "voided", score: null });
    await player.put(`/api/games/${randomUUID()}`, save);
    expect(await board()).toMatchObject({ players: players - 1, you: null, attempt: { state: "voided" } });
    expect((await admin.post(`/api/admin/games/${id}/void`)).status).toBe(409);

    await player.send("DELETE", "/api/me");
    expect(await latestEntry()).toMatchObject({ action: "result voided", subject: null });
  });

  test("the tally of scores follows attempts that are made, handed over and deleted", async () => {
    const [leaver, joiner, rival] = [await guest(site), await guest(site), await guest(site)];
    for (const player of [leaver, joiner, rival]) await winDaily(player);
    await leaver.send("DELETE", "/api/me");
    const account = { email: "joiner@example.com", password: PASSWORD };
    await joiner.post("/api/auth/sign-up/email", { ...account, name: "Jo" });
    await rival.post("/api/auth/sign-in/email", account);
    const counted = await site.sql(
      "SELECT rules, date, score, count(*)::int FROM attempts WHERE score IS NOT NULL GROUP BY 1, 2, 3 ORDER BY 1, 2, 3",
    );
    expect(counted).not.toEqual([]);
    expect(await site.sql("SELECT * FROM score_tallies WHERE count <> 0 ORDER BY 1, 2, 3")).toEqual(counted);
  });

  test("dailies are prepared ahead, and not served before their date", async () => {
    const ahead = addDays(utcDate(Date.now()), 1);
    await expect
      .poll(async () => (await admin.get("/api/admin/dailies?rules=wrap")).body.dailies)
      .toContainEqual(expect.objectContaining({ date: ahead }));
    await site.sql(
      `INSERT INTO dailies SELECT rules, date + 30, layout, best, difficulty, "caddieScore" FROM dailies WHERE date = $1`,
      [ahead],
    );
    const [coming] = (await admin.get("/api/admin/dailies?rules=wrap")).body.dailies;
    expect(coming).toMatchObject({ date: addDays(ahead, 30), begun: false });
    expect((await admin.get(`/api/daily?rules=wrap&date=${coming.date}`)).status).toBe(404);
  });

  test("upkeep clears what has expired, and only those guests who left without a game", async () => {
    const [gone, played, seenLately, fresh, account] = [
      await guest(site),
      await guest(site),
      await guest(site),
      await guest(site),
      await member(site),
    ];
    await winDaily(played);
    const ids = (...players: { id: string }[]) => players.map(({ id }) => id);
    await site.sql(`UPDATE users SET "createdAt" = '2020-01-01' WHERE id = ANY($1)`, [
      ids(gone, played, seenLately, account),
    ]);
    await site.sql(`UPDATE sessions SET "updatedAt" = '2020-01-01' WHERE "userId" = ANY($1)`, [
      ids(gone, played, account),
    ]);
    for (const player of [fresh, account]) await player.post("/api/device-links");
    for (const table of ["device_links", "sessions"])
      await site.sql(`UPDATE ${table} SET "expiresAt" = '2020-01-01' WHERE "userId" = $1`, [account.id]);
    await site.sql("INSERT INTO rate_limits VALUES ('old', 1, '2020-01-01'), ('current', 1, '2999-01-01')");

    await clearExpired({ db: await connect() });
    const left = await site.sql("SELECT id FROM users WHERE id = ANY($1)", [
      ids(gone, played, seenLately, fresh, account),
    ]);
    expect(ids(...left).sort()).toEqual(ids(played, seenLately, fresh, account).sort());
    expect(await site.sql(`SELECT "userId" FROM device_links`)).toEqual([{ userId: fresh.id }]);
    expect(await site.sql(`SELECT FROM sessions WHERE "userId" = $1`, [account.id])).toEqual([]);
    expect(await site.sql("SELECT key FROM rate_limits")).toEqual([{ key: "current" }]);
    expect((await site.sql("SELECT name FROM pgboss.schedule")).map(({ name }) => name)).toContain("clear-expired");
  });

  test("a session due for renewal is renewed, and an expired or forged one is refused", async () => {
    const player = await guest(site);
    const expire = (after: string) =>
      site.sql(`UPDATE sessions SET "expiresAt" = now() + $1::interval WHERE "userId" = $2`, [after, player.id]);
    expect((await player.get("/api/games")).headers.getSetCookie()).toEqual([]);
    const forged = player.cookie().replace(/\.[^.]+$/, `.${"A".repeat(43)}%3D`);
    expect((await player.send("GET", "/api/games", undefined, { cookie: forged })).status).toBe(401);
    await expire("300 days");
    expect((await player.get("/api/games")).headers.getSetCookie()).toEqual([
      expect.stringContaining("Max-Age=31536000"),
    ]);
    await expire("-1 second");
    expect((await player.get("/api/games")).status).toBe(401);
  });
});
