import { extname } from "node:path";
import { expect, test } from "vitest";
import { readSettings } from "@/lib/server/plumbing/settings";
import { suiteSite } from "../support/databases";
import { visitor } from "../support/visitor";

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
