import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { promisify, stripVTControlCharacters } from "node:util";
import { afterAll, describe, expect, test } from "vitest";
import { PAGES } from "@/components/site/pages";
import { OPERATIONS } from "@/lib/api/operations";
import { createClient } from "@/lib/client/api";
import { readSettings } from "@/lib/server/plumbing/settings";
import { LANGUAGES } from "@/lib/messages/languages";
import { suiteSite } from "../support/databases";
import { examplesOn } from "../support/examples.mjs";
import { tIn } from "../support/languages";
import { guest, visitor } from "../support/visitor";

const site = suiteSite("embedded", { GOLF_CONTACT: "pro@club.example" });
const stranger = visitor(site);

test("scripts and styles come in Brotli to those who take it, and say the same to those who do not", async () => {
  const files = [...new Set<string>((await stranger.get("/")).body.match(/\/_next\/static\/chunks\/[^"\\]+/g))];
  expect(new Set(files.map((file) => extname(file)))).toEqual(new Set([".js", ".css"]));
  const get = (file: string, codings: string) => stranger.send("GET", file, undefined, { "accept-encoding": codings });
  for (const file of files) {
    const [packed, plain] = [await get(file, "gzip, deflate, br, zstd"), await get(file, "identity")];
    expect(Object.fromEntries(packed.headers)).toMatchObject({
      "content-encoding": "br",
      "content-type": expect.stringContaining(file.endsWith(".js") ? "javascript" : "css"),
      "cache-control": plain.headers.get("cache-control"),
      vary: "Accept-Encoding",
    });
    expect(packed.body).toBe(plain.body);
    expect(plain.body.startsWith("//# allFunctionsCalledOnLoad\n")).toBe(file.endsWith(".js"));
  }
  for (const [codings, isBrotli] of Object.entries({
    "BR;q=0.5": true,
    "br;q=0": false,
    "br;q=0.0, gzip": false,
    brotli: false,
  }))
    expect((await get(files[0], codings)).headers.get("content-encoding") === "br", codings).toBe(isBrotli);
  expect((await get("/_next/static/chunks/missing.js", "br")).status).toBe(404);
});

test.each([
  ["/", {}, "en"],
  ["/", { "accept-language": "nl, de-AT;q=0.8, en;q=0.5" }, "de"],
  ["/", { "accept-language": "en-US,de;q=0.9,en;q=0.8" }, "en"],
  ["/", { "accept-language": "fr;q=0.2, de;q=0, *;q=0.9, ES-mx;q=0.5" }, "es"],
  ["/", { "accept-language": "pt-PT" }, "pt-BR"],
  ["/stats?lang=ja", { "accept-language": "fr" }, "ja"],
  ["/nowhere?lang=xx", { "accept-language": "fr" }, "fr"],
  ["/?lang=ja", { "accept-language": "fr", cookie: "golf-language=es" }, "es"],
  ["/?lang=%00", { cookie: "golf-language=constructor" }, "en"],
])("%s with %j is in %s", async (path, headers, language) => {
  const { body } = await visitor(site).send("GET", path, undefined, headers);
  expect(body).toContain(`<html lang="${language}"`);
  expect(body).toContain(tIn(language)("footer.motto"));
});

test("pages asked for at once each keep to their own language", async () => {
  const pages = await Promise.all(LANGUAGES.map((language) => stranger.get(`/?lang=${language}`)));
  expect(pages.map(({ body }) => /<meta name="description" content="([^"]+)"/.exec(body)[1])).toEqual(
    LANGUAGES.map((language) => tIn(language)("pages.home.description")),
  );
  LANGUAGES.forEach((language, index) => expect(pages[index].body).toContain(tIn(language)("tool.undo.label")));
});

test("a page's scripts carry the nonce of its policy, which is new each time", async () => {
  const [page, again] = [await stranger.get("/"), await stranger.get("/nowhere")];
  for (const { headers, body } of [page, again]) {
    const [, nonce] = /script-src 'self' 'nonce-([^']+)' 'wasm-unsafe-eval';/.exec(
      headers.get("content-security-policy")!,
    )!;
    expect(body.match(/<script[^>]*>/g).filter((tag: string) => !tag.includes(`nonce="${nonce}"`))).toEqual([]);
  }
  expect(page.headers.get("content-security-policy")).not.toBe(again.headers.get("content-security-policy"));
  for (const { headers } of [page, await stranger.get("/api/health"), await stranger.get("/icon.svg")]) {
    expect(Object.fromEntries(headers)).toMatchObject({
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
    });
    expect(headers.has("strict-transport-security")).toBe(false);
  }
});

test("a daily's link unfurls with its date, its rules and a picture, in any chat program", async () => {
  const headOf = async (query: string) => (await stranger.get(`/daily?${query}`)).body.split("</head>")[0];
  const property = (head: string, name: string) =>
    new RegExp(`property="og:${name}" content="([^"]*)"`).exec(head)?.[1];
  const head = await headOf("rules=queens&date=2027-01-04.");
  expect(property(head, "title")).toMatch(/^Daily deal for Monday,? 4 January 2027, Queens on Kings rules/);
  expect((await fetch(property(head, "image")!)).headers.get("content-type")).toBe("image/jpeg");
  expect(property(await headOf("rules=queens&date=2027-02-30"), "title")).toBe("Daily deal · Golf Solitaire");
});

test("About and Privacy give the operator's address, and Privacy tells of this site's own mail and backups", async () => {
  for (const path of ["/about", "/privacy"])
    expect((await stranger.get(path)).body).toContain('href="mailto:pro@club.example"');
  expect((await stranger.get("/privacy")).body).toMatch(/sends no mail.*keeps each copy for about 7 days/s);
  expect(readSettings({ GOLF_CONTACT: "https://club.example/help" }).contact).toBe("https://club.example/help");
  for (const GOLF_CONTACT of ["javascript:alert(1)", "the pro shop"])
    expect(() => readSettings({ GOLF_CONTACT })).toThrow("GOLF_CONTACT must be");
});

describe("other programs", () => {
  const origin = "https://elsewhere.example";
  const folder = mkdtempSync(join(tmpdir(), "golf-outside-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const run = async (program: string, ...args: string[]) =>
    (await promisify(execFile)(program, args, { cwd: folder, env: { ...process.env, no_proxy: "*" } })).stdout;
  const operations = Object.values(OPERATIONS).flatMap((group) => Object.values(group));

  test("the routes that need no cookie answer any origin, in preflights and failures too, and no other does", async () => {
    const player = await guest(site);
    const open = [
      "/api/openapi.json",
      "/api/deals/random",
      "/api/deals/{number}",
      "/api/daily",
      "/api/tour",
      "/api/verify",
      "/api/solve",
      "/api/review",
    ];
    const others = [
      { method: "get", path: "/api/openapi.json" },
      { method: "get", path: "/api/auth/get-session" },
    ];
    for (const { method, path } of [...operations, ...others]) {
      const [verb, address] = [method.toUpperCase(), path.replace(/\{\w+\}/g, "1")];
      const preflight = await stranger.send("OPTIONS", address, undefined, {
        origin,
        "access-control-request-method": verb,
      });
      const answers = [preflight, await player.send(verb, address, verb === "GET" ? undefined : {}, { origin })];
      if (open.includes(path)) {
        expect([preflight.status, preflight.headers.get("access-control-allow-methods")], path).toEqual([
          204,
          expect.stringContaining(verb),
        ]);
        answers.push(await player.send("DELETE", address, undefined, { origin }));
      }
      for (const { headers } of answers) {
        expect(headers.get("access-control-allow-origin"), path).toBe(open.includes(path) ? "*" : null);
        expect(headers.has("access-control-allow-credentials"), path).toBe(false);
      }
    }
  });

  test("a random deal reads and renews a cookie for the site's own pages alone", async () => {
    const player = await guest(site);
    await site.sql(`UPDATE sessions SET "expiresAt" = now() + interval '1 day' WHERE "userId" = $1`, [player.id]);
    const [foreign, own] = [
      await player.send("GET", "/api/deals/random", undefined, { origin }),
      await player.get("/api/deals/random"),
    ];
    expect([foreign, own].map(({ status, headers }) => [status, headers.has("set-cookie")])).toEqual([
      [200, false],
      [200, true],
    ]);
  });

  test("a numbered deal and a dated daily may be cached, and nothing that changes may", async () => {
    const { date } = (await stranger.get("/api/daily")).body;
    const tags = new Set();
    for (const path of ["/api/deals/1", "/api/deals/1?rules=wrap", `/api/daily?date=${date}`]) {
      const { headers } = await stranger.get(path);
      const etag = headers.get("etag")!;
      tags.add(etag);
      expect(headers.get("cache-control")).toMatch(/^public, max-age=[1-9]/);
      for (const [held, status] of [
        [etag, 304],
        [`"other", W/${etag}`, 304],
        ['"other"', 200],
      ] as const) {
        const again = await stranger.send("GET", path, undefined, { "if-none-match": held });
        expect([again.status, again.headers.get("etag"), again.headers.get("access-control-allow-origin")]).toEqual([
          status,
          etag,
          "*",
        ]);
      }
    }
    expect(tags.size).toBe(3);
    for (const path of [
      "/api/daily",
      "/api/deals/random",
      "/api/deals/0",
      "/api/daily?date=2999-01-01",
      `/api/daily/leaderboard?date=${date}`,
    ]) {
      const { headers } = await stranger.get(path);
      expect([headers.get("cache-control"), headers.get("etag")], path).toEqual(["no-store", null]);
    }
  });

  test("/developers lists each route with its fields, and its examples work as they stand", async () => {
    const page = (await stranger.get("/developers")).body;
    for (const { method, path } of operations.filter(({ access }) => access !== "admin"))
      expect(page).toContain(`<code>${method.toUpperCase()} ${path}</code>`);
    expect(page).toContain("<dt>top[].name</dt><dd>string | null</dd>");

    const printed = {};
    for (const [id, { language, code }] of Object.entries(await examplesOn(site.url))) {
      if (id === "package") continue;
      printed[id] = await (language === "sh"
        ? run("sh", "-ec", code).then(JSON.parse)
        : run(process.execPath, "--no-warnings", "--input-type=module", "-e", code));
    }
    expect(printed).toEqual({
      daily: (await stranger.get("/api/daily?rules=wrap")).body,
      verify: { status: "playing", cardsLeft: 35, stockLeft: 14, score: 35, assisted: false },
      guest: { games: [], next: null },
      browser: expect.stringMatching(/true.* .*-\d/),
    });
  });

  test("a program outside the checkout imports the package, type-checks, and has the daily's route verified", async () => {
    const installed = join(folder, "node_modules/golf-solitaire");
    mkdirSync(join(installed, "node_modules"), { recursive: true });
    for (const part of ["package.json", "dist/library"]) cpSync(part, join(installed, part), { recursive: true });
    symlinkSync(resolve("node_modules/zod"), join(installed, "node_modules/zod"));
    const { best } = (await stranger.get("/api/daily?rules=wrap")).body.deal;
    const printed = await run(process.execPath, resolve("tests/support/outside-program.mjs"), site.url);
    expect(stripVTControlCharacters(printed)).toBe(`won ${best}\n`);
  });

  test("the client keeps a player's cookie, and throws the API's failures", async () => {
    const { request } = createClient(site.url);
    await request("POST /api/auth/sign-in/anonymous", { body: {} });
    expect((await request("GET /api/games", {})).games).toEqual([]);
    const { rules, layout } = await request("GET /api/deals/{number}", { params: { number: "1" } });
    await expect(request("POST /api/verify", { body: { rules, layout, moves: "duu" } })).rejects.toMatchObject({
      status: 422,
      code: "illegal_move",
      details: { index: 2 },
    });
    await request("POST /api/auth/sign-out", { body: {} });
    await expect(request("GET /api/games", {})).rejects.toMatchObject({ status: 401 });
  });
});

test("each public page is in the sitemap, with a title, description and preview of its own", async () => {
  expect((await stranger.get("/robots.txt")).body).toContain(`Sitemap: ${site.url}/sitemap.xml`);
  const sitemap = (await stranger.get("/sitemap.xml")).body;
  const pages = PAGES.filter(({ personal }) => !personal);
  const [texts, pictures] = [new Set(), new Set<string>()];
  for (const { href } of pages) {
    expect(sitemap).toContain(`<loc>${site.url}${href}</loc>`);
    const { status, body } = await stranger.get(href);
    expect(status).toBe(200);
    texts.add(/<title>([^<]+)/.exec(body)[1]).add(/name="description" content="([^"]+)/.exec(body)[1]);
    pictures.add(/property="og:image" content="([^"]+)/.exec(body)[1]);
  }
  expect(texts.size).toBe(pages.length * 2);
  for (const picture of pictures) expect((await fetch(picture)).headers.get("content-type")).toBe("image/jpeg");
});
