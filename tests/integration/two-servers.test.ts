import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { describe, expect, test } from "vitest";
import { adminOf, PASSWORD } from "../support/admin";
import { hasPostgres } from "../support/databases";
import { referenceDeals } from "../support/fixtures";
import { expireJobs, storedDeals } from "../support/jobs";
import { type TestSite } from "../support/site";
import { suiteServers } from "../support/two-servers";
import { guest, visitor } from "../support/visitor";

const deal = { rules: "wrap", layout: referenceDeals[0].layout };

describe.runIf(hasPostgres)("two servers on one PostgreSQL", () => {
  const { postgres, first, second } = suiteServers();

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
    [
      "wrong passwords",
      "POST",
      () => "/api/auth/sign-in/email",
      { email: "nobody@example.com", password: PASSWORD },
      10,
    ],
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
    await expireJobs(first);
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
