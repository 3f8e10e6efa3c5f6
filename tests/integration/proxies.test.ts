// The recipes in docs/proxy.md, run as they stand but for their ports, paths and certificates.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage } from "node:http";
import { Agent, request } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { connect } from "node:tls";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { hasPostgres, settingsFor } from "../support/databases";
import { deal } from "../support/devices";
import { freePort, makeCertificate } from "../support/postgres";
import { type Env, startSite, type TestSite } from "../support/site";

const HOST = "golf.example.com";
const folder = mkdtempSync(join(tmpdir(), "golf-proxies-"));
const upstreams = [await freePort(), await freePort()];
const origin = `https://${HOST}`;

const recipeIn = (language: string) =>
  new RegExp(`\`\`\`${language}\n([^\`]+)`)
    .exec(readFileSync("docs/proxy.md", "utf8"))![1]
    .replace(/:300([12]) /g, (_, number) => `:${upstreams[number - 1]} `);

function nginxArguments(port: number) {
  const recipe = recipeIn("nginx")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/golf", folder);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  const config = `daemon off; pid nginx.pid; events {} http { access_log off; ${paths.join(" ")} ${recipe} }`;
  writeFileSync(join(folder, "nginx.conf"), config);
  return ["-p", folder, "-c", "nginx.conf", "-e", "error.log"];
}

function caddyArguments(port: number) {
  const options = `{\n admin off\n auto_https disable_redirects\n https_port ${port}\n}\n`;
  const recipe = recipeIn("caddyfile").replace("{", "{\n bind 127.0.0.1\n tls server.crt server.key");
  writeFileSync(join(folder, "Caddyfile"), options + recipe);
  return ["run"];
}

const PROXIES = [
  { name: "nginx", program: "/usr/sbin/nginx", argumentsFor: nginxArguments, port: await freePort() },
  { name: "Caddy", program: "/usr/bin/caddy", argumentsFor: caddyArguments, port: await freePort() },
].filter(({ program }) => existsSync(program) || process.env.CI);

afterAll(() => rmSync(folder, { recursive: true }));

describe.runIf(hasPostgres && PROXIES.length > 0)("two servers behind a proxy", () => {
  const servers: TestSite[] = [];
  let env: Env, ca: Buffer, agent: Agent;
  const start = async (index: number) => (servers[index] = await startSite({ ...env, PORT: String(upstreams[index]) }));

  beforeAll(async () => {
    env = await settingsFor("PostgreSQL", { GOLF_URL: origin, GOLF_TRUSTED_PROXIES: "127.0.0.1" });
    await Promise.all([start(0), start(1)]);
    chmodSync(folder, 0o755);
    ca = readFileSync(makeCertificate(folder, [HOST, `www.${HOST}`]));
    agent = new Agent({ ca, keepAlive: true });

    const running = PROXIES.map(({ program, argumentsFor, port }) =>
      spawn(program, argumentsFor(port), { cwd: folder, env: { HOME: folder }, stdio: "ignore" }),
    );
    const ended = running.map((proxy) => once(proxy, "exit"));
    for (const { port } of PROXIES)
      await vi.waitUntil(() => send(port, "GET", "/api/health/ready").catch(() => null), 60_000);
    return async () => {
      for (const proxy of running) proxy.kill("SIGQUIT");
      agent.destroy();
      await Promise.all([...ended, ...servers.map((server) => server.remove())]);
    };
  });

  async function open(port: number, method: string, path: string, body?: object, headers = {}) {
    const all = { host: HOST, origin, "content-type": "application/json", ...headers };
    const sent = request({ host: "127.0.0.1", port, agent, method, path, headers: all }).end(JSON.stringify(body));
    return ((await once(sent, "response")) as [IncomingMessage])[0];
  }
  async function send(...call: Parameters<typeof open>) {
    const response = await open(...call);
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  test.each(PROXIES)("$name serves pages by HTTPS and HTTP/2, and www. leads to them", async ({ port }) => {
    expect(await send(port, "GET", "/")).toMatchObject({
      status: 200,
      headers: { "strict-transport-security": expect.any(String) },
    });
    const stray = await send(port, "GET", "/daily", undefined, { host: `www.${HOST}` });
    expect(stray.headers.location).toBe(`${origin}/daily`);

    const socket = connect({ host: "127.0.0.1", port, ca, servername: HOST, ALPNProtocols: ["h2", "http/1.1"] });
    await once(socket, "secureConnect");
    expect(socket.alpnProtocol).toBe("h2");
    socket.destroy();
  });

  test("no save fails through either, while each server in turn is stopped and started under load", async () => {
    const [setCookie] = (await send(PROXIES[0].port, "POST", "/api/auth/sign-in/anonymous", {})).headers["set-cookie"]!;
    expect(setCookie).toMatch(/^__Secure-.*; Secure/);
    const cookie = setCookie.split(";")[0];
    const answers: string[] = [];
    let restarting = true;

    async function play({ name, port }: (typeof PROXIES)[number]) {
      const path = `/api/games/${randomUUID()}`;
      let line = "";
      while (restarting)
        answers.push(
          `${name} ${(await send(port, "PUT", path, { ...deal, lines: [(line += "h")] }, { cookie })).status}`,
        );
      expect(JSON.parse((await send(port, "GET", path, undefined, { cookie })).body).lines).toEqual([line]);
    }
    const playing = Promise.all([...PROXIES, ...PROXIES].map(play));
    const hasSaved = (server: TestSite) => expect.poll(() => server.output.stderr).toContain('"method":"PUT"');
    for (const index of [0, 1]) {
      await hasSaved(servers[index]);
      expect((await servers[index].stop()).code).toBe(0);
      await start(index);
    }
    await hasSaved(servers[1]);
    restarting = false;
    await playing;
    expect(new Set(answers)).toEqual(new Set(PROXIES.map(({ name }) => `${name} 200`)));
  });

  test("no save fails through either when a server has crashed", async () => {
    const [cookie] = (await send(PROXIES[0].port, "POST", "/api/auth/sign-in/anonymous", {})).headers[
      "set-cookie"
    ]![0].split(";");
    await servers[0].stop("SIGKILL");
    const save = ({ port }) => send(port, "PUT", `/api/games/${randomUUID()}`, { ...deal, lines: ["d"] }, { cookie });
    const answers = await Promise.all(PROXIES.flatMap((proxy) => Array.from({ length: 10 }, () => save(proxy))));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
  });

  test.each(PROXIES)("$name passes an event on while its stream is still open", async ({ port }) => {
    await Promise.all(servers.map((server) => server.stop()));
    const source = createServer(({ url }, response) => {
      response.writeHead(200, { "content-type": "text/event-stream" }).write("data: 1\n\n");
      if (url !== "/events") response.end();
    });
    await once(source.listen(upstreams[0], "127.0.0.1"), "listening");
    onTestFinished(() => source.close().closeAllConnections());
    const events = await open(port, "GET", "/events");
    expect(String((await once(events, "data"))[0])).toBe("data: 1\n\n");
    events.destroy();
  });
});
