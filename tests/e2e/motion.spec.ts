import type { Page } from "@playwright/test";
import { referenceDeals } from "../support/fixtures";
import {
  atRest,
  bestRoute,
  button,
  currentLog,
  dealt,
  expectStock,
  figure,
  openTable,
  press,
  result,
} from "../support/table";
import { expect, MOVING, test } from "./fixtures";

/** Presses keys within one frame, and says how the table stands before them and as that frame is painted. */
const frameAfter = (page: Page, keys: string) =>
  page.evaluate(async (keys) => {
    const cards = [...document.querySelectorAll<HTMLElement>(".card")];
    const look = () => ({
      said: document.querySelector("[role=status]")!.textContent,
      moving: document
        .getAnimations()
        .map(({ effect }) => (effect as KeyframeEffect).target!.getAttribute("data-card") ?? "other"),
      uppermost: cards.toSorted((a, b) => +getComputedStyle(b).zIndex - +getComputedStyle(a).zIndex)[0].dataset.card,
      hidden: cards.filter((card) => getComputedStyle(card).visibility === "hidden").length,
    });
    const before = look();
    for (const key of keys) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await new Promise(requestAnimationFrame);
    return { before, first: look() };
  }, keys);

const cardsOnShow = (page: Page) =>
  page.locator(".card").evaluateAll((cards) =>
    cards.map((card) => {
      const { zIndex, visibility } = getComputedStyle(card);
      const { x, y, width } = card.getBoundingClientRect();
      return [card.dataset.card, ...[x, y, width].map(Math.round), zIndex, visibility].join(" ");
    }),
  );

/** With time stopped, every flight stays at its start however slow the machine is. */
const stopFlights = async (page: Page) =>
  (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });

test.use(MOVING);

test.beforeEach(async ({ page }) => {
  await openTable(page, "/deal/53574");
  await dealt(page);
});

test("a card takes off in the first frame of its move or undo, unless motion is reduced", async ({ page }) => {
  const { first: play } = await frameAfter(page, "3");
  expect(play).toMatchObject({ uppermost: "8D", said: expect.stringContaining("Played 8 of diamonds") });
  expect(play.moving).toContain("8D");
  await atRest(page);
  const { first: undo } = await frameAfter(page, "u");
  expect(undo.said).toContain("Taken back");
  expect(undo.moving).toContain("8D");
  await expect(figure(page, "Moves")).toHaveText("0");

  await atRest(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { first } = await frameAfter(page, "3d");
  expect(first.moving).toEqual([]);
  expect(first.said).toContain("Drew");
});

test("moves that are all made within one frame leave the cards as a reload finds them", async ({ page }) => {
  let log = "";
  for (const keys of ["3u", "33uu3", "31", "dr", "3dru", "ddduddddd"]) {
    await frameAfter(page, keys);
    await atRest(page);
    const played = await cardsOnShow(page);
    await page.reload();
    await dealt(page);
    expect(await currentLog(page)).toBe((log += keys));
    expect(played, keys).toEqual(await cardsOnShow(page));
  }
});

test("a pile paints only the cards that can be seen, and those that go under it together until they get there", async ({
  page,
}) => {
  await expect(page.locator("[data-place='stock']:visible")).toHaveCount(0);
  await press(page, "d".repeat(15));
  await expectStock(page, 1);
  await expect(page.locator(".board-back")).toBeVisible();
  await expect(page.locator("[data-place='waste']:visible")).toHaveCount(5);

  await press(page, "d");
  await atRest(page);
  await expect(page.locator(".card:visible")).toHaveCount(40);
  await expect(page.locator(".board-back")).toBeHidden();
  await stopFlights(page);
  const { before, first } = await frameAfter(page, "r");
  expect(first.hidden).toBeLessThanOrEqual(before.hidden);
});

test("the winning card leads the fan, and the result waits for the fan unless it is skipped", async ({ page }) => {
  const route = bestRoute({ rules: "wrap", layout: referenceDeals[1].layout });
  await openTable(page, "/deal/2?rules=wrap");
  await press(page, route);
  await expect(result(page)).toBeVisible();
  await expect(page.locator("[data-place='waste']:visible")).toHaveCount(45);

  await press(page, `r${route.slice(0, -1)}`);
  await atRest(page);
  await stopFlights(page);
  await press(page, route.slice(-1));
  await expect(page.locator("[data-won] [data-place='waste']:not([data-buried])")).toHaveCSS("transition-delay", "0s");
  // Longer than any pause that the result makes by itself.
  await page.waitForTimeout(700);
  await expect(result(page)).toHaveCount(0);
  await page.locator(".table-cards").click();
  await expect(result(page)).toHaveCount(1);
});

test("slower motion makes a flight about twice as long", async ({ page }) => {
  const flight = () =>
    page.locator("[data-card='8D']").evaluate((card) => parseFloat(getComputedStyle(card).transitionDuration));
  const usual = await flight();
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Slower motion" }).check();
  expect((await flight()) / usual).toBeCloseTo(2, 0);
});
