import type { Locator, Page } from "@playwright/test";
import { parseLayout } from "@/lib/engine/layout";
import { replayLog } from "@/lib/engine/replay";
import { cardName } from "@/lib/messages/cards";
import { referenceDeals } from "../support/fixtures";
import {
  bestRoute,
  button,
  click,
  currentLog,
  dealt,
  expectStock,
  openTable,
  pile,
  press,
  status,
} from "../support/table";
import { expect, PHONE, test } from "./fixtures";

async function centre(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

async function drag(page: Page, from: readonly [number, number], to: readonly [number, number]) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

test("tap, drag and keyboard write the same log", async ({ page }) => {
  await openTable(page, "/deal/53574");
  await dealt(page);
  const waste = await centre(page.getByRole("img", { name: /^Waste/ }));
  const eight = await centre(page.locator("[data-card='8D']"));

  await drag(page, eight, [eight[0] - 300, eight[1] - 150]);
  await dealt(page);
  expect(await currentLog(page)).toBe("");

  await drag(page, eight, waste);
  await pile(page, "3").click({ position: { x: 30, y: 5 } });
  await press(page, "1");
  await drag(page, await centre(pile(page, "d")), waste);
  await page.keyboard.press("Space");
  await press(page, "uuuuu");
  expect(await currentLog(page)).toBe("331dduuuuu");
});

test("input during animation is neither lost nor doubled", async ({ page }) => {
  await openTable(page, "/deal/53574");
  await pile(page, "3").click({ clickCount: 3 });
  await pile(page, "d").click({ clickCount: 3 });
  expect(await currentLog(page)).toBe("33ddd");
  await expect(page.locator(".card")).toHaveCount(52);
  await expect(page.locator("[data-place='waste']")).toHaveCount(6);
});

test("fast taps all count and never zoom, and a finger can drag", async ({ device }) => {
  const page = await device(PHONE);
  await openTable(page, "/deal/53574");
  await dealt(page);
  const touch = await page.context().newCDPSession(page);
  const path = [
    await centre(page.locator("[data-card='8D']")),
    await centre(page.getByRole("img", { name: /^Waste/ })),
  ];
  const [from, to] = path.map(([x, y]) => [{ x, y }]);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: from });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: to });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  const stock = await centre(pile(page, "d"));
  for (let tap = 0; tap < 6; tap++) await page.touchscreen.tap(...stock);
  await expect.poll(() => currentLog(page)).toBe("3dddddd");
  expect(await page.evaluate(() => [visualViewport!.scale, scrollY])).toEqual([1, 0]);
});

test("a tap on a tool presses it once, and a swipe that starts on one does not", async ({ device }) => {
  const page = await device(PHONE);
  await openTable(page, "/deal/2");
  await press(page, "dddd");
  for (const name of ["Undo", "Undo", "Undo", "Redo"])
    await page.touchscreen.tap(...(await centre(button(page, name))));
  await button(page, "New Game").tap();
  await button(page, "Close").tap();
  expect(await currentLog(page)).toBe("dddduuud");

  const [x, y] = await centre(button(page, "Restart"));
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  for (const rise of [20, 60, 120])
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y - rise }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForFunction(() => scrollY > 0);
  expect(await currentLog(page)).toBe("dddduuud");
});

test("a remembered fullscreen returns at the first tap on a card", async ({ device }) => {
  const page = await device(PHONE);
  await page.addInitScript(() => localStorage.setItem("golf:1:preferences", '{"fullscreen":"on"}'));
  await openTable(page, "/deal/2");
  await pile(page, "d").tap();
  await page.waitForFunction(() => document.fullscreenElement);
  await expectStock(page, 15);
});

test("a held key draws once", async ({ page }) => {
  await openTable(page, "/deal/2");
  for (const key of ["d", "Space", "Enter"]) {
    if (key === "Enter") await pile(page, "d").focus();
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await expectStock(page, 13);
});

test("a refused move says why, and only a draw left invites it", async ({ page }) => {
  await openTable(page, "/deal/1066");
  await click(page, "41d46412");
  await expect(status(page)).toHaveText("Nothing goes on a King under Strict rules.");
  await expect(status(page)).toBeInViewport();
  await expect(page.locator("[data-inviting]")).toBeVisible();
  await expect(page.getByText("Run of 4")).toBeVisible();
  expect(await currentLog(page)).toBe("41d4641");
});

test("a game is won by keyboard, with each move announced and focus kept as a column empties", async ({ page }) => {
  const deal = { rules: "queens", layout: referenceDeals[1].layout } as const;
  const route = bestRoute(deal);
  await openTable(page, "/deal/2?rules=queens");
  await page.keyboard.press("Shift+Digit1");
  await expect(status(page)).toHaveText(
    "Column 1: 6 of spades, then 4 of spades, then 2 of diamonds, then 5 of clubs, then Queen of diamonds.",
  );
  await press(page, "w");
  await expect(status(page)).toHaveText("Waste: 2 of spades. 16 cards in the stock, 35 in the columns.");

  await pile(page, "1").focus();
  for (const [index, move] of [...route].entries()) {
    await page.keyboard.press(move === "1" ? "Enter" : move);
    const { waste } = replayLog(deal.rules, parseLayout(deal.layout), route.slice(0, index + 1)).step.position;
    await expect(status(page)).toContainText(`${move === "d" ? "Drew" : "Played"} ${cardName(waste)}.`);
  }
  await expect(status(page)).toContainText("You won, with a score of −5.");
  await expect(pile(page, "1")).toBeFocused();
  await expect(pile(page, "1")).toHaveAccessibleName("Column 1: empty");
});

test("keys do nothing behind a dialog or when switched off, and focus returns from a dialog", async ({ page }) => {
  await openTable(page, "/deal/2");
  await pile(page, "4").focus();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard" })).toBeVisible();
  await page.keyboard.press("d");
  await page.keyboard.press("Escape");
  await expect(pile(page, "4")).toBeFocused();

  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Keyboard shortcuts" }).uncheck();
  await button(page, "Close").click();
  await press(page, "d");
  await expectStock(page, 16);
});

test("a loss leaves the waste and stock clear, and focus goes on to the next deal", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openTable(page, "/deal/1");
  await press(page, `${"d".repeat(16)}4`);
  for (const [width, height] of [
    [320, 568],
    [375, 667],
    [640, 360],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    const card = (await page.getByRole("region", { name: "Result" }).boundingBox())!;
    for (const pileBox of [
      await pile(page, "d").boundingBox(),
      await page.getByRole("img", { name: /^Waste/ }).boundingBox(),
    ]) {
      expect(pileBox!.y >= card.y + card.height || pileBox!.x >= card.x + card.width, `${width}×${height}`).toBe(true);
    }
  }
  await button(page, "See the cards").click();
  await button(page, "Show the result").click();
  await button(page, "Try again").press("Enter");
  await expect(pile(page, "1")).toBeFocused();
});

test("a tap that comes just after the ending presses nothing on it", async ({ page }) => {
  await page.clock.install({ time: 1e12 });
  await openTable(page, "/deal/1");
  await page.clock.pauseAt(1e12 + 600_000);
  await press(page, `${"d".repeat(16)}4`);
  await page.clock.runFor(50);
  await dealt(page);
  const tryAgain = await centre(button(page, "Try again"));
  await page.mouse.click(...tryAgain);
  await page.clock.runFor(50);
  await expectStock(page, 0);
  await page.clock.runFor(1000);
  await page.clock.resume();
  await button(page, "Try again").click();
  await expectStock(page, 16);
});
