import { parseLayout } from "@/lib/engine/layout";
import { replayLog } from "@/lib/engine/replay";
import { cardName } from "@/lib/messages/cards";
import { referenceDeals } from "../support/fixtures";
import { bestRoute, button, currentLog, expectStock, openTable, pile, press, result, status } from "../support/table";
import { expect, test } from "./fixtures";

test("a held key draws once", async ({ page }) => {
  await openTable(page, "/deal/2");
  for (const key of ["d", "Space", "Enter"]) {
    if (key === "Enter") await pile(page, "d").focus();
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await expectStock(page, 13);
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
    if (index < route.length - 1) await expect(pile(page, "1")).toBeFocused();
    const { waste } = replayLog(deal.rules, parseLayout(deal.layout), route.slice(0, index + 1)).step.position;
    await expect(status(page)).toContainText(`${move === "d" ? "Drew" : "Played"} ${cardName(waste)}.`);
  }
  await expect(status(page)).toContainText("You won, with a score of −5.");
  await expect(result(page)).toHaveAccessibleDescription(
    /^A perfect win! You won with 5 cards to spare.*Best possible −5/,
  );
  await expect(result(page)).toBeFocused();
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

test("keys go by place on a Russian layout, and Ctrl+Z and Cmd+Z both undo", async ({ page }) => {
  await openTable(page, "/deal/2");
  const send = (key: string, code: string, held = {}) =>
    page.locator("body").dispatchEvent("keydown", { key, code, ...held });
  for (let draws = 0; draws < 3; draws++) await send("в", "KeyD");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Meta+z");
  await send("я", "KeyZ", { ctrlKey: true });
  await page.keyboard.press("Control+Shift+z");
  // On Dvorak, the key in D's place types E.
  await send("e", "KeyD");
  await page.keyboard.press("Control+d");
  expect(await currentLog(page)).toBe("ddduuud");
});

test("a deal that cannot be won is announced", async ({ page }) => {
  await openTable(page, "/deal/1");
  await expect(status(page)).toContainText("This deal cannot be won. The best possible score is");
});

test("a hint's way back is read out, is one Tab or one key away, and keeps the focus in the game", async ({ page }) => {
  await openTable(page, "/deal/53574");
  await press(page, "7h");
  await expect(page.locator(":focus")).toHaveText("Choose Go back, or press B, to return there.");
  await press(page, "b7h");
  await expect(page.locator(":focus")).toContainText("Choose Go back");
  await page.keyboard.press("Tab");
  await expect(button(page, "Go back")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(pile(page, "d")).toBeFocused();
  expect(await currentLog(page)).toBe("7hu7hu");

  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Keyboard shortcuts" }).uncheck();
  await button(page, "Close").click();
  await pile(page, "7").click();
  await button(page, "Hint").click();
  await expect(page.locator(":focus")).toHaveText("Choose Go back to return there.");
});
