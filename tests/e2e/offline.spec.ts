import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { tIn } from "../support/languages";
import { expectNotice } from "../support/notice";
import {
  bestRoute,
  button,
  currentGame,
  expectSaved,
  expectStock,
  openTable,
  press,
  setPageHidden,
  status,
  tap,
} from "../support/table";
import { expect, PHONE, test as base } from "./fixtures";

const BUILD_ID = readFileSync(".next/BUILD_ID", "utf8");
const STYLESHEETS = readdirSync(".next/static/chunks").filter((name) => name.endsWith(".css"));

/** As a new release would, gives the build and its stylesheets new names. Lengths are kept, since pages count them. */
const RENAMED = [BUILD_ID, ...STYLESHEETS].map((name) => [name, `new${name.slice(3)}`]);

/** The site behind a proxy that can be cut off, or made to serve a new release. */
const test = base.extend<{ line: { url: string; isUp: boolean; isNewRelease: boolean } }>({
  line: async ({ site }, use) => {
    const line = { url: "", isUp: true, isNewRelease: false };
    const proxy = createServer((incoming, outgoing) => {
      if (!line.isUp) return void incoming.socket.destroy();
      const renamed = line.isNewRelease ? RENAMED : [];
      const path = renamed.reduce((path, [before, after]) => path.replace(after, before), incoming.url!);
      const headers = {
        ...incoming.headers,
        "accept-encoding": "identity",
        "if-none-match": "",
        "if-modified-since": "",
      };
      const forwarded = request(site.url + path, { method: incoming.method, headers }, async (answer) => {
        const body = Buffer.concat(await answer.toArray()).toString("latin1");
        outgoing.writeHead(answer.statusCode!, answer.headers);
        outgoing.end(
          renamed.reduce((text, [before, after]) => text.replaceAll(before, after), body),
          "latin1",
        );
      });
      incoming.pipe(forwarded).on("error", () => outgoing.destroy());
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    line.url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
    await use(line);
    proxy.close().closeAllConnections();
  },
  baseURL: ({ line }, use) => use(line.url),
});

test.use({ serviceWorkers: "allow" });

const cached = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

test("a language that must wait is told of in view, even if the site's notice never arrived", async ({ device }) => {
  const page = await device({ ...PHONE, serviceWorkers: "block" });
  await page.route("**/chunks/*.js", async (route) => {
    const response = await route.fetch();
    await ((await response.text()).includes("--hidden-above") ? route.abort() : route.fulfill({ response }));
  });
  await page.goto("/about", { waitUntil: "networkidle" });
  await page.context().setOffline(true);
  await tap(button(page, "Deutsch"));
  const news = page.getByRole("group", { name: "Language" }).getByRole("alert");
  await expect(news).toHaveText(tIn("en")("language.putOff"));
  await expect(news).toBeInViewport({ ratio: 1 });
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("offline, the site speaks the language last read, and holds no other", async ({ page, line }) => {
  const keptWords = () =>
    page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.flatMap(({ url }) => /\/words\/\w+\/(.+)/.exec(url)?.[1] ?? []).sort();
    });
  await page.goto("/?lang=de");
  await cached(page);
  expect(await keptWords()).toEqual(["de.js", "de.json"]);
  await page.getByRole("button", { name: "Español" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expect
    .poll(() =>
      page.evaluate(async () => (await caches.match("/games", { ignoreVary: true }))?.headers.get("content-language")),
    )
    .toBe("es");

  line.isUp = false;
  await page.goto("/games", { waitUntil: "networkidle" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(tIn("es")("pages.stats.title"));
  await page.getByRole("button", { name: "English" }).click();
  await expectNotice(page, tIn("es")("language.putOff"));

  for (const [path, title] of [
    ["/about", "about.title"],
    ["/privacy", "privacy.title"],
    ["/developers", "developers.title"],
    ["/clubs/join", "pages.offline.title"],
  ]) {
    await page.goto(path);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(tIn("es")(title));
  }
  await page.waitForLoadState("networkidle");
  line.isUp = true;
  await button(page, tIn("es")("site.tryAgain")).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(tIn("en")("pages.joinClub.title"));
});

test("after one visit the site resumes, hints, deals and reviews unreachable, and sends it all later", async ({
  page,
  line,
  site,
}) => {
  await openTable(page, "/deal/53574");
  await press(page, "3");
  await cached(page);
  line.isUp = false;

  await page.reload();
  await press(page, "h");
  await expect(status(page)).toContainText("To win");
  await expect(button(page, "On this device only")).toBeVisible();
  await openTable(page, "/");
  await press(page, "c");
  await expect(status(page)).toContainText("For a win");

  await press(page, "n");
  await page.getByRole("radio", { name: "Wrap" }).check();
  await button(page, "Deal").click();
  await expect(status(page)).toContainText("New deal, Wrap");
  const game = await currentGame(page);
  await press(page, bestRoute(game));
  await expect(status(page)).toContainText("You won");
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByText(/^You scored .+ Good play expects/)).toBeVisible();

  line.isUp = true;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(() => site.sql("SELECT status FROM games WHERE id = $1", [game.id])).toEqual([{ status: "won" }]);
});

test("the site can be installed, a release in mid-game reaches the open tab, and the game survives it", async ({
  page,
  context,
  line,
}) => {
  await openTable(page, "/deal/2");
  await press(page, "dd");
  await cached(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  for (const { src } of (await (await page.request.get("/manifest.webmanifest")).json()).icons)
    expect((await page.request.get(src)).status()).toBe(200);
  await expect(button(page, "Update")).toBeHidden();

  line.isNewRelease = true;
  await setPageHidden(page, false);
  await expect(button(page, "Update")).toBeVisible();
  await press(page, "d");
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await expectStock(page, 13);
  await expectSaved(page);

  line.isUp = false;
  await page.reload();
  await expectStock(page, 13);
  await expect(page.locator("link[rel=stylesheet]").first()).toHaveAttribute("href", /\/new/);
  expect(await page.evaluate(() => caches.keys())).toEqual([`golf-${RENAMED[0][1]}`]);
});
