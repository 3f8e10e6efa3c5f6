import { setTimeout as delay } from "node:timers/promises";
import { expect, type Locator, type Page } from "@playwright/test";

export { bestRoute, losingLine, plainWin } from "./routes";

/** By its label, since a query by role walks every pip on the board, and this one is made thousands of times. */
export const pile = (page: Page, move: string) =>
  page.locator(`button[aria-label^="${move === "d" ? "Stock" : `Column ${move}`}"]`);
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const status = (page: Page) => page.getByRole("status");
export const result = (page: Page) => page.getByRole("region", { name: "Result" });
export const figure = (page: Page, name: string) =>
  page.locator(".scoreboard .figures > div", { hasText: name }).locator("dd");

export async function atRest(page: Page) {
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
}

/** Changes the screen, and waits for the frame in which the cards are fitted to it. */
export async function resize(page: Page, width: number, height: number) {
  await page.setViewportSize({ width, height });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
}

/** Waits until the cards are out and at rest. */
export async function dealt(page: Page) {
  await expect(pile(page, "1")).toBeVisible();
  await atRest(page);
}

export async function openTable(page: Page, path = "/") {
  await page.goto(path);
  await expect(pile(page, "1")).toBeVisible();
}

export async function click(page: Page, moves: string) {
  for (const move of moves) await pile(page, move).click();
}

/** Longer than the site takes a double tap to be. */
const BETWEEN_TAPS_MS = 450;
const readyToTap = new WeakMap<Page, Promise<unknown>>();

/**
 * Taps at a person's pace. Playwright scrolls each target to the middle of the screen, so two of its own taps can land on
 * one spot in a moment, and the site would drop the second as half of a double tap.
 */
export async function tap(target: Locator) {
  await readyToTap.get(target.page());
  await target.tap();
  readyToTap.set(target.page(), delay(BETWEEN_TAPS_MS));
}

const MOST_REAL_KEYS = 8;

/**
 * Presses keys in turn. Of a long run only the last is a real press: the page sends itself the others, so that it paints
 * once and not after each.
 */
export async function press(page: Page, keys: string) {
  await expect(page.locator("button.board-stock").first()).toBeVisible();
  const sent = keys.length > MOST_REAL_KEYS ? keys.slice(0, -1) : "";
  if (sent) await page.evaluate(sendKeys, sent);
  for (const key of keys.slice(sent.length)) await page.keyboard.press(key);
}

/** Runs in the page. */
export async function sendKeys(keys: string) {
  for (const key of keys) {
    document.activeElement!.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
    // React renders in a microtask.
    await undefined;
  }
}

export async function expectStock(page: Page, left: number) {
  await expect(pile(page, "d")).toHaveAccessibleName(new RegExp(`^Stock: ${left} card`));
}

export async function expectSaved(page: Page) {
  await expect(button(page, "Saved")).toBeVisible();
}

/** The games in the browser's storage, most recently played first. */
export function storedGames(page: Page) {
  return page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("golf:1:game:"))
      .map((key) => JSON.parse(localStorage[key]))
      .sort((a, b) => b.playedAt - a.playedAt),
  );
}

export const currentGame = async (page: Page) => (await storedGames(page))[0];
export const currentLog = async (page: Page) => (await currentGame(page))?.lines.at(-1) ?? "";

export function setPageHidden(page: Page, hidden: boolean) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

export async function centre(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}
