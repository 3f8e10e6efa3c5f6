// What real browsers hold after playing while their saves could not get through.
import { chromium, type Page } from "@playwright/test";
import { PASSWORD } from "../support/admin";
import { launchOptions } from "../support/browser";
import { button, expectSaved, expectStock, openTable, press } from "../support/table";
import { COURSE } from "./players";

/** Runs in the page. Playwright's own routing would let through the save that a page makes as it closes. */
function dropWrites() {
  const send = fetch;
  window.fetch = (url, options) =>
    ["PUT", "POST"].includes(options?.method ?? "") ? Promise.reject(new TypeError("offline")) : send(url, options);
}

async function draw(page: Page, times: number, stockLeft = 16 - times) {
  await press(page, "d".repeat(times));
  await expectStock(page, stockLeft);
}

/** A guest with games sent, half sent and unsent, on a computer where Sam's unsent game is put aside. */
async function sharedComputer(page: Page, origin: string) {
  const signIn = (way: string, data: object) =>
    page.request.post(`/api/auth/sign-in/${way}`, { data, headers: { origin }, failOnStatusCode: true });
  await signIn("email", { email: "sam@example.com", password: PASSWORD });
  await openTable(page, "/deal/11?rules=strict");
  await draw(page, 1);
  await expectSaved(page);
  await page.evaluate(dropWrites);
  await draw(page, 2, 13);
  await page.goto("about:blank");
  await page.context().clearCookies();

  await signIn("anonymous", {});
  await page.goto("/games");
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("parked")));
  await openTable(page, "/deal/12?rules=queens");
  await draw(page, 1);
  await expectSaved(page);

  await page.evaluate(dropWrites);
  await page.addInitScript(dropWrites);
  await draw(page, 1, 14);
  for (const [index, path] of ["/daily?rules=wrap", `/round?rules=wrap&course=${COURSE}`, "/deal/13"].entries()) {
    await openTable(page, path);
    await draw(page, index + 3);
  }
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Dark" }).click();
}

async function neverSignedIn(page: Page) {
  await page.addInitScript(dropWrites);
  await openTable(page, "/deal/14?rules=wrap");
  await draw(page, 6);
}

/** A newcomer who chose a language, and has had a tip. */
async function readsGerman(page: Page) {
  await page.addInitScript(dropWrites);
  await page.goto("/about");
  await button(page, "Deutsch").click();
  await page.locator("html[lang=de]").waitFor();
  await page.goto("/");
  await press(page, "d");
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.endsWith("tips")));
}

export async function recordBrowsers(baseURL: string, now: number) {
  const browser = await chromium.launch(launchOptions);
  const recorded = {};
  try {
    for (const [name, play] of Object.entries({ sharedComputer, neverSignedIn, readsGerman })) {
      const context = await browser.newContext({ baseURL, serviceWorkers: "block", timezoneId: "UTC" });
      await context.clock.setSystemTime(now);
      const page = await context.newPage();
      await play(page, baseURL);
      await page.goto("about:blank");
      const { cookies, origins } = await context.storageState();
      recorded[name] = {
        cookies: cookies.map(({ name, value }) => ({ name, value })),
        storage: origins[0].localStorage,
      };
      await context.close();
    }
  } finally {
    await browser.close();
  }
  return recorded;
}
