// The recipe in docs/proxy.md, run as it stands but for its ports and paths.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import { Agent, request } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { hasPostgres, settingsFor } from "../support/databases";
import { deal } from "../support/devices";
import { freePort, makeCertificate } from "../support/postgres";
import { type Env, startSite, type TestSite } from "../support/site";

const NGINX = "/usr/sbin/nginx";

describe.runIf(hasPostgres && (existsSync(NGINX) || process.env.CI))("two servers behind nginx", () => {
  const folder = mkdtempSync(join(tmpdir(), "golf-nginx-"));
  const servers: TestSite[] = [];
  let port: number, upstreams: number[], origin: string, env: Env, agent: Agent;
  const start = async (index: number) => (servers[index] = await startSite({ ...env, PORT: String(upstreams[index]) }));

  beforeAll(async () => {
    [port, ...upstreams] = await Promise.all([freePort(), freePort(), freePort()]);
    origin = `https://golf.example.com:${port}`;
    env = await settingsFor("PostgreSQL", { GOLF_URL: origin, GOLF_TRUSTED_PROXIES: "127.0.0.1" });
    await Promise.all([start(0), start(1)]);

    chmodSync(folder, 0o755);
    agent = new Agent({ ca: readFileSync(makeCertificate(folder)), servername: "localhost", keepAlive: true });
    const recipe = /```nginx\n([^`]+)```/
      .exec(readFileSync("docs/proxy.md", "utf8"))![1]
      .replace("listen 443", `listen 127.0.0.1:${port}`)
      .replace(/:300([12]) /g, (_, number) => `:${upstreams[number - 1]} `)
      .replaceAll("/etc/ssl/golf", folder);
    const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
    writeFileSync(
      join(folder, "nginx.conf"),
      `daemon off; pid nginx.pid; events {} http { access_log off; ${paths.join(" ")} ${recipe} }`,
    );
    const nginx = spawn(NGINX, ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { stdio: "inherit" });
    const ended = once(nginx, "exit");
    await vi.waitUntil(() => send("GET", "/api/health/ready").catch(() => null), 60_000);
    return async () => void (nginx.kill() && (await ended));
  });
  afterAll(async () => {
    await Promise.all(servers.map((server) => server.remove()));
    rmSync(folder, { recursive: true });
  });

  async function open(method: string, path: string, body?: object, headers = {}) {
    const all = { host: new URL(origin).host, origin, "content-type": "application/json", ...headers };
    const sent = request({ host: "127.0.0.1", port, agent, method, path, headers: all }).end(JSON.stringify(body));
    return ((await once(sent, "response")) as [IncomingMessage])[0];
  }
  async function send(...call: Parameters<typeof open>) {
    const response = await open(...call);
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  test("pages are served by HTTPS, and www. leads to them", async () => {
    expect(await send("GET", "/")).toMatchObject({
      status: 200,
      headers: { "strict-transport-security": expect.any(String) },
    });
    expect((await send("GET", "/daily", undefined, { host: "www.golf.example.com" })).headers.location).toBe(
      `${origin}/daily`,
    );
  });

  test("a rolling restart under load fails no save", async () => {
    const [setCookie] = (await send("POST", "/api/auth/sign-in/anonymous", {})).headers["set-cookie"]!;
    expect(setCookie).toMatch(/^__Secure-.*; Secure/);
    const cookie = setCookie.split(";")[0];
    const statuses: number[] = [];
    let restarting = true;

    async function play() {
      const path = `/api/games/${randomUUID()}`;
      let line = "";
      while (restarting)
        statuses.push((await send("PUT", path, { ...deal, lines: [(line += "h")] }, { cookie })).status!);
      expect(JSON.parse((await send("GET", path, undefined, { cookie })).body).lines).toEqual([line]);
    }
    const playing = Promise.all([play(), play(), play()]);
    const hasSaved = (server: TestSite) => expect.poll(() => server.output.stderr).toContain('"method":"PUT"');
    for (const index of [0, 1]) {
      await hasSaved(servers[index]);
      expect((await servers[index].stop()).code).toBe(0);
      await start(index);
    }
    await hasSaved(servers[1]);
    restarting = false;
    await playing;
    expect(new Set(statuses)).toEqual(new Set([200]));
  });

  test("an event is passed on while its stream is still open", async () => {
    await Promise.all(servers.map((server) => server.stop()));
    const source = createServer(
      (_, response) => void response.writeHead(200, { "content-type": "text/event-stream" }).write("data: 1\n\n"),
    );
    await once(source.listen(upstreams[0], "127.0.0.1"), "listening");
    onTestFinished(() => source.close().closeAllConnections());
    const events = await open("GET", "/events");
    expect(String((await once(events, "data"))[0])).toBe("data: 1\n\n");
    events.destroy();
  });
});
