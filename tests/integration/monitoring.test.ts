import { describe, expect, test } from "vitest";
import { member, PASSWORD } from "../support/admin";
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
