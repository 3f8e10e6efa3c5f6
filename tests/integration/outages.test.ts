import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { openDatabase } from "@/lib/server/plumbing/database/database";
import { runningPostgres } from "@/lib/server/plumbing/database/postgres";
import { adminOf, PASSWORD } from "../support/admin";
import { hasPostgres, settingsFor, testSite } from "../support/databases";
import { referenceDeals } from "../support/fixtures";
import { createDatabase, query } from "../support/postgres";
import { type TestSite } from "../support/site";
import { suiteServers } from "../support/two-servers";
import { visitor } from "../support/visitor";

const deal = { rules: "wrap", layout: referenceDeals[0].layout };
const storedDeals = async (site: TestSite, id: string) =>
  (await site.sql(`SELECT number FROM reseed_deals WHERE "reseedId" = $1`, [id])).map(({ number }) => number);

describe.runIf(hasPostgres)("two servers on one PostgreSQL", () => {
  const { postgres, first, second } = suiteServers();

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

  test("on SIGTERM one drops an unused connection and finishes the request in flight, and the other carries its reseed on", async () => {
    const admin = await adminOf(first);
    const { id } = (await admin.post("/api/admin/reseeds", { rules: "wrap", size: 100_000 })).body;
    const headers = { cookie: admin.cookie(), expect: "100-continue" };
    const { hostname, port } = new URL(first.url);
    const unused = connect(Number(port), hostname).resume();
    await once(unused, "connect");
    const slow = request(`${first.url}/api/games/${randomUUID()}`, { method: "PUT", headers });
    await once(slow, "continue");

    const stopped = first.stop();
    await once(unused, "close");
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
