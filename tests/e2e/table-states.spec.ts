// Every state of the table on every kind of screen. Each state is reached once, and the screen then changes round it.
import type { Page } from "@playwright/test";
import { referenceDeals } from "../support/fixtures";
import { setLimits } from "../support/matches";
import { clippedOn } from "../support/page-text";
import {
  bestRoute,
  button,
  currentGame,
  expectStock,
  figure,
  losingLine,
  openTable,
  plainWin,
  press,
  resize,
  result,
  tap,
} from "../support/table";
import { faintOn, misplacedOn } from "../support/table-faults";
import { expect, PHONE, test } from "./fixtures";

const DEAL = { rules: "wrap", layout: referenceDeals[1].layout } as const;
const SCREENS = [
  { width: 768, height: 1024, text: 1, colorScheme: "dark" },
  { width: 844, height: 390, text: 1, colorScheme: "light" },
  { width: 568, height: 320, text: 1, colorScheme: "dark" },
  { width: 320, height: 568, text: 1, colorScheme: "light" },
  { width: 320, height: 568, text: 2, colorScheme: "dark" },
  { width: 390, height: 844, text: 2, colorScheme: "dark" },
  { width: 390, height: 844, text: 1, colorScheme: "light" },
] as const;

test.use(PHONE);

async function look(page: Page, state: string) {
  const session = await page.context().newCDPSession(page);
  for (const { width, height, text, colorScheme } of SCREENS) {
    await page.emulateMedia({ colorScheme });
    await session.send("Page.setFontSizes", { fontSizes: { standard: 16 * text, fixed: 13 * text } });
    await resize(page, width, height);
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.locator("html")).toHaveCSS("font-size", `${16 * text}px`);
    const faults = [...(await misplacedOn(page)), ...(await clippedOn(page)), ...(await faintOn(page))];
    expect.soft(faults, `${state}, at ${width}×${height} with text at ${100 * text}%`).toEqual([]);
  }
}

test("nothing overlaps, is clipped or is faint in a game that is won", async ({ page }) => {
  const route = bestRoute(DEAL);
  await openTable(page, "/deal/2?rules=wrap");
  await expect(page.locator(".tip")).toContainText("Tap the");
  await look(page, "the first tip");

  const { index } = /\d{5}/.exec(route)!;
  await press(page, route.slice(0, index + 5));
  await expect(page.locator(".board-run")).toHaveText("Run of 5");
  await look(page, "a run");

  await press(page, "h");
  await button(page, "Ask the caddie").waitFor();
  await look(page, "a hint");

  await press(page, `r${plainWin(DEAL)}`);
  await expect(result(page)).toContainText("You won!");
  await look(page, "a win");

  await press(page, `r${route}`);
  await expect(result(page)).toContainText("A perfect win!");
  await look(page, "a perfect win");
});

test("nothing overlaps, is clipped or is faint in a game that is lost, offline or in large print", async ({ page }) => {
  await openTable(page, "/deal/2?rules=wrap");
  await press(page, losingLine(DEAL));
  await button(page, "Go back to where you could still win").waitFor();
  await look(page, "a loss");

  await press(page, "h");
  await button(page, "Go back").waitFor();
  await look(page, "a loss with a hint");

  await press(page, "uh");
  await button(page, "Ask the caddie").waitFor();
  await look(page, "a hint to go back");

  await tap(button(page, "Settings"));
  await tap(page.getByRole("radio", { name: "Large print" }));
  await tap(page.getByRole("switch", { name: "Count the unseen cards" }));
  await tap(button(page, "Close"));
  await page.context().setOffline(true);
  await press(page, "rdddd");
  await button(page, "On this device only").waitFor();
  await look(page, "large print, offline");
});

test("nothing overlaps, is clipped or is faint after a daily or a round's hole", async ({ page }) => {
  await openTable(page, "/daily?rules=wrap");
  await press(page, losingLine(await currentGame(page)));
  await expect(result(page)).toContainText(/\d of \d/);
  await tap(result(page).getByRole("button", { name: /^Share/ }));
  await result(page).getByRole("textbox").waitFor();
  await look(page, "a daily, shared");

  await openTable(page, "/round?rules=wrap");
  await press(page, "du");
  await press(page, bestRoute(await currentGame(page)));
  await expect(result(page)).toContainText("After 1 hole");
  await look(page, "between a round's holes");
});

test("nothing overlaps, is clipped or is faint between a match's holes", async ({ page, request: rival, site }) => {
  for (const player of [page.request, rival]) await player.post("/api/auth/sign-in/anonymous", { data: {} });
  const { id, invite } = await (await page.request.post("/api/matches", { data: { rules: "wrap", holes: 3 } })).json();
  await expect(await rival.post("/api/matches/join", { data: { invite } })).toBeOK();
  await page.request.post(`/api/matches/${id}/start`);
  await page.goto(`/match/${id}`);
  await expectStock(page, 16);
  const setLimit = (seconds: number) => setLimits(site, seconds, `id = '${id}'`);
  await setLimit(0);
  await button(page, "Play hole 2").waitFor();

  // The server allows an hour, so that it never concedes, and the page's clock is put on until little of that is left.
  await setLimit(3600);
  await expect(figure(page, "Move in")).toHaveText(/^59:/);
  const showMinutesLeft = (minutes: number) =>
    page.evaluate(
      (ahead) => void (performance.now = () => Performance.prototype.now.call(performance) + ahead),
      (60 - minutes) * 60_000,
    );
  await showMinutesLeft(0);
  await expect(page.locator(".caption")).toContainText("Move soon");
  await look(page, "Move soon");

  await showMinutesLeft(2);
  await page.route("**/events?*", (route) => route.abort());
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.locator(".caption")).toContainText("Connection lost");
  await look(page, "Connection lost");
});
