import type { Page } from "@playwright/test";
import { pinned, RELEASES, restoreRelease } from "../support/releases/release";
import { startSite } from "../support/site";
import { expectSaved, expectStock, openTable, press } from "../support/table";
import { embeddedSettings } from "../support/templates";
import { expect, test as base } from "./fixtures";

const storedUnder = ({ storage }, part: string) =>
  storage.filter(({ name }) => name.includes(part)).flatMap(({ value }) => JSON.parse(value));

/** Waits until the browser's player can fetch each game from the server, with every move. */
async function expectOnServer(page: Page, games) {
  expect(games.length).toBeGreaterThan(0);
  for (const { id, rules, layout, number, lines, daily, round } of games) {
    const fetched = async () => (await page.request.get(`/api/games/${id}`)).json();
    await expect.poll(fetched).toMatchObject({ rules, layout, number, lines, daily, round });
  }
}

for (const release of RELEASES) {
  const { sharedComputer, neverSignedIn, readsGerman } = pinned(release, "browsers");

  const test = base.extend<{ open: (browser) => Promise<Page> }>({
    site: [
      async ({}, use) => {
        const site = await startSite(await restoreRelease(release, embeddedSettings("empty")));
        await use(site);
        await site.remove();
      },
      { scope: "worker", timeout: 180_000 },
    ],
    open: ({ device, site }, use) =>
      use(async ({ cookies, storage }) => {
        const page = await device({
          storageState: { cookies: [], origins: [{ origin: site.url, localStorage: storage }] },
        });
        await page.context().addCookies(cookies.map((cookie) => ({ ...cookie, url: site.url, httpOnly: true })));
        await page.goto("/");
        await expect(page.locator("button.board-stock")).toBeVisible();
        return page;
      }),
  });

  test(`a guest's browser from ${release} resumes, and sends every game to its own player`, async ({ open, site }) => {
    const page = await open(sharedComputer);
    await expectStock(page, 11);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expectOnServer(page, storedUnder(sharedComputer, ":game:"));
    const { user } = await (await page.request.get("/api/auth/get-session")).json();
    expect(user.id).toBe(storedUnder(sharedComputer, ":player")[0].id);

    const data = { email: "sam@example.com", password: pinned(release, "site").password };
    await page.request.post("/api/auth/sign-in/email", { data, headers: { origin: site.url }, failOnStatusCode: true });
    await openTable(page);
    await expectOnServer(page, storedUnder(sharedComputer, ":parked:"));
  });

  test(`a browser from ${release} that never reached the server sends its game, and plays on`, async ({ open }) => {
    const page = await open(neverSignedIn);
    const [game] = storedUnder(neverSignedIn, ":game:");
    await expectOnServer(page, [game]);
    await press(page, "d");
    await expectSaved(page);
    await expectOnServer(page, [{ ...game, lines: [`${game.lines[0]}d`] }]);
  });

  if (!readsGerman) continue;
  test(`a newcomer's browser from ${release} keeps its language, level and tips`, async ({ open }) => {
    const page = await open(readsGerman);
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await expect(page.locator("html")).toHaveAttribute("data-difficulty", "beginner");
    await expectOnServer(page, storedUnder(readsGerman, ":game:"));
    expect(await page.evaluate(() => JSON.parse(localStorage["golf:1:tips"]))).toEqual(
      storedUnder(readsGerman, ":tips"),
    );
  });
}
