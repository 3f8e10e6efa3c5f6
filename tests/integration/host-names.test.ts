// Requests as proxies pass them on. Names and addresses are only ever headers: every connection is on loopback.
import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { DATABASES, settingsFor } from "../support/databases";
import { freePort } from "../support/postgres";
import { startSite, type TestSite } from "../support/site";
import { visitor } from "../support/visitor";

const GOLF_URL = "https://golf.example";
let site: TestSite, port: number;
beforeAll(async () => {
  port = await freePort();
  site = await startSite(
    await settingsFor(DATABASES.at(-1)!, { PORT: String(port), GOLF_URL, GOLF_TRUSTED_PROXIES: "127.0.0.1" }),
  );
  return site.remove;
});

async function ask(path: string, headers: Record<string, string>, localAddress?: string) {
  const request = get({ host: "127.0.0.1", port, path, headers, localAddress, agent: false });
  onTestFinished(() => void request.destroy());
  const [response] = (await once(request, "response")) as [IncomingMessage];
  await text(response);
  return response.headers.location ?? response.statusCode;
}

test("a page asked for by another name is sent to the site's own, and nothing else is", async () => {
  const host = "www.golf.example";
  expect(await ask("/deal/7?rules=wrap", { host })).toBe(`${GOLF_URL}/deal/7?rules=wrap`);
  expect(await ask("//elsewhere.example/", { host: "old-name.example:8080" })).toBe(`${GOLF_URL}//elsewhere.example/`);
  expect(await ask("/daily", { host: "upstream", "x-forwarded-host": host })).toBe(`${GOLF_URL}/daily`);
  for (const path of ["/api/health/ready", "/icon.svg"]) expect(await ask(path, { host })).toBe(200);
});

test("a proxy may send the site's name, or its upstream's", async () => {
  const names = [
    "golf.example",
    "GOLF.example:443",
    `127.0.0.1:${port}`,
    "[::1]",
    "golf_servers",
    "golf.internal",
    `one.hosting.example:${port}`,
  ];
  for (const host of names) expect(await ask("/", { host }), host).toBe(200);
  expect(await ask("/", { host: "app.hosting.example", "x-forwarded-host": "golf.example" })).toBe(200);
});

test("a proxy that sends a public name of its own causes no loop, and no redirect from page to page", async () => {
  const host = "app.hosting.example";
  const answers = [];
  // Each time from another of the proxy's addresses.
  const headers = () => ({ host, "x-forwarded-for": `192.0.2.${answers.length}` });
  while (answers.length < 10 && answers.at(-1) !== 200) answers.push(await ask("/stats", headers()));
  expect(answers).toEqual([...Array(3).fill(`${GOLF_URL}/stats`), 200]);
  expect(await ask("/games", { host, referer: `${GOLF_URL}/stats` })).toBe(200);
});

test.each([
  ["203.0.113.9:51234", "203.0.113.9"],
  ["198.51.100.1, 203.0.113.9:51234, 127.0.0.1:80", "203.0.113.9"],
  ["[2001:db8::1]:443", "2001:0db8:0000:0000:0000:0000:0000:0000"],
])("a forwarded %s is read as %s", async (forwarded, ipAddress) => {
  const headers = { origin: GOLF_URL, "x-forwarded-for": forwarded };
  const { body } = await visitor({ url: `http://127.0.0.1:${port}` }).send(
    "POST",
    "/api/auth/sign-in/anonymous",
    {},
    headers,
  );
  expect(await site.sql(`SELECT "ipAddress" FROM sessions WHERE token = $1`, [body.token])).toEqual([{ ipAddress }]);
});

// Only Linux has a second loopback address without being asked.
test.runIf(process.platform === "linux")(
  "forwarding headers from a proxy that is not trusted are warned of once",
  async () => {
    for (const path of ["/api/first", "/api/second", "/api/last"])
      await ask(path, { "x-forwarded-for": "203.0.113.9" }, "127.0.0.2");
    await expect.poll(() => site.output.stderr).toContain("/api/last");
    expect(site.output.stderr.match(/.*GOLF_TRUSTED_PROXIES.*/g)).toEqual([
      expect.stringContaining('"proxy":"127.0.0.2"'),
    ]);
  },
);

test("a request that offers to upgrade, as `curl --http2` does, is answered all the same", async () => {
  const offer = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "AAMAAABkAAQCAAAAAAIAAAAA" };
  for (const path of ["/api/health", "/", "/api/deals/random"]) expect(await ask(path, offer)).toBe(200);
});
