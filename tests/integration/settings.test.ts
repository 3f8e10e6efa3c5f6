import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PASSWORD } from "../support/admin";
import { DATABASES, settingsFor } from "../support/databases";
import { startMailbox } from "../support/mailbox";
import { freePort } from "../support/postgres";
import { runGolf, startSite, type TestSite } from "../support/site";
import { visitor } from "../support/visitor";

const ORIGIN = "https://golf.example.com";
const TOKEN = "a-token-for-the-metrics";

describe("a site given every setting", () => {
  let site: TestSite;
  let mailbox: Awaited<ReturnType<typeof startMailbox>>;
  const send = (method: string, path: string, body?: object, headers = {}) =>
    visitor(site).send(method, path, body, { origin: ORIGIN, ...headers });
  const signUp = (email: string, headers = {}) =>
    send("POST", "/api/auth/sign-up/email", { name: "New", email, password: PASSWORD }, headers);

  beforeAll(async () => {
    mailbox = await startMailbox();
    const settings = await settingsFor(DATABASES.at(-1)!, {
      PORT: String(await freePort()),
      HOST: "localhost",
      GOLF_URL: ORIGIN,
      GOLF_TRUSTED_PROXIES: "127.0.0.1,::1",
      GOLF_LOG_LEVEL: "debug",
      GOLF_METRICS_TOKEN: TOKEN,
      ...mailbox.settings,
    });
    site = await startSite(settings);
    site.url = `http://localhost:${settings.PORT}`;
    await signUp("pat@example.com");
  });
  afterAll(() => Promise.all([site?.remove(), mailbox.close()]));

  /** What shows that each setting was heeded. */
  const effects: Record<string, () => unknown> = {
    PORT: async () => expect((await send("GET", "/api/health")).status).toBe(200),
    HOST: async () => {
      const { stdout } = await runGolf(["reset-link", "pat@example.com"], { ...site.env, GOLF_URL: "", HOST: "::1" });
      expect(stdout).toContain("http://[::1]:");
    },
    DATABASE_URL: async () => {
      expect(await site.sql("SELECT FROM users WHERE email = 'pat@example.com'")).toHaveLength(1);
    },
    GOLF_DATA_DIR: async () => {
      const GOLF_DATA_DIR = join(site.env.GOLF_DATA_DIR!, "elsewhere");
      expect((await runGolf(["backup", "never-written.gz"], { GOLF_DATA_DIR })).stderr).toContain(GOLF_DATA_DIR);
    },
    GOLF_URL: async () => expect((await signUp("secure@example.com")).headers.get("set-cookie")).toContain("Secure"),
    GOLF_TRUSTED_PROXIES: async () => {
      const { headers } = await signUp("proxied@example.com", { "x-forwarded-for": "203.0.113.7" });
      const cookie = headers.getSetCookie().map((header) => header.split(";")[0]);
      const { body } = await send("GET", "/api/me/export", undefined, { cookie: cookie.join("; ") });
      expect(body.devices).toMatchObject([{ ipAddress: "203.0.113.7" }]);
    },
    GOLF_RATE_LIMIT: async () => {
      for (let tries = 0; tries < 40; tries++)
        expect((await send("POST", "/api/device-links/redeem", { code: "AAAA-AAAA" })).status).toBe(400);
    },
    GOLF_LOG_LEVEL: async () => {
      await send("GET", "/api/health");
      await expect.poll(() => site.output.stderr).toContain('"level":"debug"');
    },
    GOLF_METRICS_TOKEN: async () => {
      const { body } = await send("GET", "/metrics", undefined, { authorization: `Bearer ${TOKEN}` });
      for (const metric of ["golf_http_request_duration_seconds", "golf_database_connections"])
        expect(body).toContain(metric);
    },
    SMTP_URL: async () => {
      await send("POST", "/api/auth/request-password-reset", { email: "pat@example.com" });
      await expect.poll(() => mailbox.link("pat@example.com", "Reset")).toContain(`${ORIGIN}/account/reset`);
    },
  };

  test.each(Object.keys(effects))("heeds %s", (name) => effects[name]());
});
