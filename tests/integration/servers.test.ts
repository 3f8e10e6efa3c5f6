import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from "vitest";
import { openDatabase } from "@/lib/server/database/database";
import { runningPostgres } from "@/lib/server/database/postgres";
import { adminOf, PASSWORD } from "../support/admin";
import { hasPostgres, settingsFor, testSite } from "../support/databases";
import { referenceDeals } from "../support/fixtures";
import { createDatabase, query, startPostgres } from "../support/postgres";
import { siteSettings, startSite, type TestSite } from "../support/site";
import { guest, visitor } from "../support/visitor";

const deal = { rules: "wrap", layout: referenceDeals[0].layout };
const storedDeals = async (site: TestSite, id: string) =>
  (await site.sql(`SELECT number FROM reseed_deals WHERE "reseedId" = $1`, [id])).map(({ number }) => number);

describe.runIf(hasPostgres)("two servers started at the same moment on one PostgreSQL", () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  let [first, second] = [] as TestSite[];
  beforeAll(async () => {
    postgres = await startPostgres();
    // The second believes forwarding headers from loopback, where these tests are, and the first does not.
    [first, second] = await Promise.all(
      [undefined, "127.0.0.1"].map((GOLF_TRUSTED_PROXIES) =>
        startSite(siteSettings({ DATABASE_URL: postgres.url, GOLF_RATE_LIMIT: "on", GOLF_TRUSTED_PROXIES })),
      ),
    );
  });
  afterAll(async () => {
    await Promise.all([first?.remove(), second?.remove()]);
    postgres.remove();
  });

  test("share sign-ins, games and dailies", async () => {
    const here = await guest(first);
    const there = (method: string, path: string, body?: object) =>
      visitor(second).send(method, path, body, { cookie: here.cookie() });
    const path = `/api/games/${randomUUID()}`;
    const lines = Array.from({ length: 30 }, (_, index) => `${"h".repeat(index)}d`);
    await Promise.all(
      lines.map((line, index) => (index % 2 ? here.send : there)("PUT", path, { ...deal, lines: [line] })),
    );
    expect((await there("GET", path)).body.lines.sort()).toEqual(lines.sort());

    const daily = `/api/daily?date=${new Date(Date.now() - 864e6).toISOString().slice(0, 10)}`;
    const [one, other] = await Promise.all([here.get(daily), there("GET", daily)]);
    expect([one.status, one.body]).toEqual([200, other.body]);

    const cookie = here.cookie();
    await here.post("/api/auth/sign-out");
    expect((await visitor(second).send("GET", path, undefined, { cookie })).status).toBe(401);
    expect(first.output.stderr + second.output.stderr).not.toContain('"level":"error"');
  });

  test("let thirty players in from one address", async () => {
    const players = await Promise.all(Array.from({ length: 30 }, (_, index) => guest(index % 2 ? first : second)));
    const saves = await Promise.all(
      players.map((player) => player.put(`/api/games/${randomUUID()}`, { ...deal, lines: ["d"] })),
    );
    expect(saves.map(({ status }) => status)).toEqual(Array(30).fill(200));
  });

  test.each([
    ["sign-in", "POST", () => "/api/auth/sign-in/email", { email: "nobody@example.com", password: PASSWORD }, 60],
    ["link codes", "POST", () => "/api/device-links/redeem", { code: "0000-0000" }, 30],
    ["solving", "POST", () => "/api/solve", deal, 600],
    ["numbered deals", "GET", () => "/api/deals/1", undefined, 600],
    ["new games", "PUT", () => `/api/games/${randomUUID()}`, { ...deal, lines: ["d"] }, 1000],
  ])("count %s together, by an address that only a trusted proxy can set", async (_, method, path, body, max) => {
    const cookie = (await guest(first)).cookie();
    const send = (site: TestSite, headers = {}) => visitor(site).send(method, path(), body, { cookie, ...headers });
    const saved = `/api/games/${randomUUID()}`;
    await visitor(first).send("PUT", saved, { ...deal, lines: ["d"] }, { cookie });
    await first.sql("DELETE FROM rate_limits");
    await send(first);
    // Skips to the last use allowed, in a window that cannot end during the test.
    await first.sql(`UPDATE rate_limits SET count = $1, "resetAt" = now() + interval '1 hour'`, [max - 1]);

    expect((await send(second)).status).not.toBe(429);
    const spoofed = { "x-forwarded-for": "203.0.113.9", "x-real-ip": "203.0.113.9", forwarded: "for=203.0.113.9" };
    const refused = await send(first, spoofed);
    expect(refused.status).toBe(429);
    expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
    expect((await send(second)).status).toBe(429);
    expect((await send(second, spoofed)).status).not.toBe(429);
    expect((await visitor(first).send("PUT", saved, { ...deal, lines: ["dd"] }, { cookie })).status).toBe(200);
    await first.sql("DELETE FROM rate_limits");
  });

  test("answer 503 while the database is down, and recover unaided, jobs included", async () => {
    const admin = await adminOf(first);
    const game = `/api/games/${randomUUID()}`;
    const save = () => admin.put(game, { ...deal, lines: ["d"] });
    const { id } = (await admin.post("/api/admin/reseeds", { rules: "strict", size: 100_000 })).body;
    await expect.poll(() => storedDeals(first, id)).not.toEqual([]);

    postgres.halt();
    for (const answer of [
      await save(),
      await admin.get("/api/health/ready"),
      await admin.get("/api/deals/random"),
      await admin.get("/api/daily"),
      await admin.get("/api/admin/pool"),
      await admin.get("/api/auth/get-session"),
      await admin.post("/api/auth/sign-out"),
      await visitor(second).post("/api/auth/sign-in/anonymous"),
      await visitor(second).post("/api/auth/sign-in/email", { email: admin.email, password: PASSWORD }),
    ]) {
      expect([answer.status, answer.body.error.code, answer.headers.get("retry-after")]).toEqual([
        503,
        "unavailable",
        "5",
      ]);
    }
    for (const path of ["/api/health", "/", "/deal/1"]) expect((await admin.get(path)).status).toBe(200);

    postgres.start();
    expect((await save()).status).toBe(200);
    expect((await visitor(second).get("/api/health/ready")).status).toBe(200);
    const { length } = await storedDeals(first, id);
    await expect.poll(async () => (await storedDeals(first, id)).length).toBeGreaterThan(length);
    await admin.post(`/api/admin/reseeds/${id}/cancel`);
  });

  test("on SIGTERM one finishes the request in flight, and the other carries its reseed on", async () => {
    const admin = await adminOf(first);
    const { id } = (await admin.post("/api/admin/reseeds", { rules: "wrap", size: 100_000 })).body;
    const headers = { cookie: admin.cookie(), expect: "100-continue" };
    const slow = request(`${first.url}/api/games/${randomUUID()}`, { method: "PUT", headers });
    await once(slow, "continue");

    const stopped = first.stop();
    await expect.poll(() => first.output.stderr).toContain('"msg":"stopping"');
    const [response] = await once(slow.end(JSON.stringify({ ...deal, lines: ["d"] })), "response");
    expect(response.resume().statusCode).toBe(200);
    expect((await stopped).code).toBe(0);
    const { length } = await storedDeals(second, id);
    await expect.poll(async () => (await storedDeals(second, id)).length).toBeGreaterThan(length);
  });
});

test.runIf(hasPostgres)(
  "a database that falls silent fails the query, and its transaction is not left open",
  async () => {
    const url = await createDatabase(inject("postgresUrl")!);
    const { db, close } = await openDatabase(runningPostgres(url), { silenceMs: 1500 });
    onTestFinished(close);
    const count = (key: string) => ({ data: { key, count: 1, resetAt: new Date() } });
    const stalled = db.$transaction(async (tx) => {
      await tx.rateLimit.create(count("undone"));
      await tx.$executeRaw`SELECT pg_sleep(25)`;
    });
    await expect(stalled).rejects.toThrow();
    // Tried until it gets through, since on a busy machine even this may be slower than the limit above.
    await expect.poll(() => db.rateLimit.createMany({ ...count("kept"), skipDuplicates: true })).toBeDefined();
    expect(await query(url, "SELECT key FROM rate_limits")).toEqual([{ key: "kept" }]);
  },
);

test("after kill -9 a reseed goes on from the deals it had found", async () => {
  const env = await settingsFor("embedded");
  const before = await testSite(env);
  const admin = await adminOf(before);
  const { id } = (await admin.post("/api/admin/reseeds", { rules: "wrap", size: 100_000 })).body;
  await expect.poll(() => storedDeals(before, id)).not.toEqual([]);
  const kept = await storedDeals(before, id);
  await before.stop("SIGKILL");

  const after = await testSite(env);
  // Shortened, so that the test sees the end without finding 100,000 deals.
  const [{ size }] = await after.sql("UPDATE reseeds SET size = easy + medium + hard + 90 RETURNING size");
  await expect.poll(() => after.sql("SELECT status FROM reseeds")).toEqual([{ status: "done" }]);
  const pool = (await after.sql("SELECT number FROM pool_deals WHERE rules = 'wrap'")).map(({ number }) => number);
  expect(pool).toHaveLength(size);
  expect(pool).toEqual(expect.arrayContaining(kept));
});
