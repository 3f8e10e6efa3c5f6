import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { OPERATIONS } from "@/lib/api/operations";
import { AUTH_ROUTES } from "@/lib/server/features/players/auth-routes";
import { adminOf, member, PASSWORD } from "../support/admin";
import { suiteSite, USUAL_DATABASES } from "../support/databases";
import { visitor } from "../support/visitor";

const TOKEN = "a-token-for-metrics";

describe.each(USUAL_DATABASES)("monitoring on the %s database", (database) => {
  const site = suiteSite(database, { GOLF_METRICS_TOKEN: TOKEN });
  const stranger = visitor(site);
  const logLines = () =>
    site.output.stderr
      .split("\n")
      .slice(0, -1)
      .filter((line) => line.startsWith("{"))
      .map((line) => JSON.parse(line));

  test("metrics need the token, and name routes without their ids", async () => {
    const metrics = (authorization: string) => stranger.send("GET", "/metrics", undefined, { authorization });
    await stranger.get("/api/deals/4242");
    expect([(await stranger.get("/metrics")).status, (await metrics("Bearer wrong")).status]).toEqual([401, 401]);
    const { body } = await metrics(`Bearer ${TOKEN}`);
    expect(body).toContain(
      'golf_http_request_duration_seconds_count{method="GET",route="/api/deals/{number}",status="200"} 1',
    );
  });

  test("the log names no player, by id or by any address", async () => {
    const admin = await adminOf(site);
    await admin.get(`/api/admin/players/${admin.id}`);
    await admin.get(`/no-such-page/${admin.email}/x`);
    await admin.post("/api/auth/send-verification-email", { email: admin.email, callbackURL: `//x/${admin.email}` });
    await admin.get("/api/deals/77");
    await expect.poll(() => logLines().map(({ path }) => path)).toContain("/api/deals/77");
    expect(logLines().map(({ path }) => path)).toContain("/api/admin/players/…");
    for (const personal of [admin.id, admin.email]) expect(site.output.stderr).not.toContain(personal);
  });

  test("no cache may keep an answer of any route or page, but for those that take no cookie", async () => {
    const admin = await adminOf(site);
    const api = Object.values(OPERATIONS).flatMap((group) => Object.values(group));
    const auth = Object.keys(AUTH_ROUTES).flatMap((path) =>
      ["get", "post"].map((method) => ({ method, path: `/api/auth/${path}` })),
    );
    const pages = readdirSync("app", { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith("page.tsx"))
      .map((file) => ({ method: "get", path: `/${file}`.replace(/(.)?\/page.tsx/, "$1") || "/" }));
    // Last, so that the rest are asked with a cookie that works.
    const endsSession = ({ path }) => Number(/sign-out|revoke-sessions|^\/api\/me$/.test(path));
    const kept = [];
    for (const { method, path, ...operation } of [...api, ...auth, ...pages].sort(
      (a, b) => endsSession(a) - endsSession(b),
    )) {
      const { headers } = await admin.send(
        method.toUpperCase(),
        path.replace(/[{[]\w+[}\]]/g, "1"),
        method === "get" ? undefined : {},
      );
      const isForAnyone = operation.cached && !operation.access;
      if (!headers.get("cache-control")?.includes("no-store") && !isForAnyone) kept.push(`${method} ${path}`);
    }
    expect(kept).toEqual([]);
  });

  test("a cache must ask again for the OpenAPI document", async () => {
    const { headers } = await stranger.get("/api/openapi.json");
    expect(headers.get("cache-control")).toBe("public, max-age=0");
    const again = await stranger.send("GET", "/api/openapi.json", undefined, { "if-none-match": headers.get("etag")! });
    expect(again.status).toBe(304);
  });

  test("a fault is logged under the request's id, and neither the log nor the answer gives anything away", async () => {
    const player = await member(site);
    const { code } = (await player.post("/api/device-links")).body;
    await visitor(site).post("/api/device-links/redeem", { code });
    await stranger.get("/api/auth/reset-password/secret-in-path?callbackURL=/");
    await stranger.get("/api/auth/verify-email?token=secret-in-query");

    // Postgres quotes the failing row, with its token, in this error.
    await site.sql(`ALTER TABLE sessions ADD CONSTRAINT refuse CHECK ("userAgent" <> 'secret-in-row')`);
    const { status, headers, body } = await visitor(site).send(
      "POST",
      "/api/auth/sign-in/email",
      { email: player.email, password: PASSWORD },
      { "user-agent": "secret-in-row" },
    );
    expect([status, body]).toEqual([
      500,
      { error: { code: "internal", message: "Something went wrong on the server." } },
    ]);
    await expect
      .poll(() => logLines().filter(({ requestId }) => requestId === headers.get("x-request-id")))
      .toMatchObject([
        { level: "error", err: { message: expect.stringContaining("refuse") } },
        { msg: "request", status: 500 },
      ]);
    const token = /=(\w+)/.exec(player.cookie())![1];
    for (const secret of [PASSWORD, token, code, TOKEN, "secret-in-", site.env.GOLF_SECRET ?? TOKEN])
      expect(site.output.stdout + site.output.stderr).not.toContain(secret);
  });
});
