import { referenceDeals } from "../support/fixtures";
import {
  bestRoute,
  button,
  click,
  currentGame,
  expectSaved,
  figure,
  openTable,
  press,
  setPageHidden,
  status,
} from "../support/table";
import { expect, test } from "./fixtures";

test("the clock starts at the first move, pauses when hidden, and can be hidden itself", async ({ page }) => {
  await page.clock.install({ time: 1e12 });
  await openTable(page, "/deal/2");
  await page.clock.pauseAt(1e12 + 600_000);
  await expect(figure(page, "Time")).toHaveText("0:00");
  await click(page, "d");
  await page.clock.runFor(5300);
  await expect(figure(page, "Time")).toHaveText("0:05");

  await setPageHidden(page, true);
  await page.clock.runFor(60_000);
  await setPageHidden(page, false);
  await page.clock.runFor(2000);
  await expect(figure(page, "Time")).toHaveText("0:07");

  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Hide the timer" }).check();
  await expect(figure(page, "Time")).toBeHidden();
});

test("the clock stops under a dialog and under the menu", async ({ page }) => {
  await page.clock.install({ time: 1e12 });
  await openTable(page, "/deal/2");
  await page.clock.pauseAt(1e12 + 600_000);
  await press(page, "d");
  for (const name of ["Settings", "Menu", "New Game"]) {
    await page.clock.runFor(1000);
    await button(page, name).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.clock.runFor(20_000);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await expect(figure(page, "Time")).toHaveText("0:03");
});

test("a table left on show follows a win on another device, and adds nothing to its time", async ({ page, site }) => {
  await page.clock.install();
  await openTable(page, "/deal/2?rules=wrap");
  const route = bestRoute({ rules: "wrap", layout: referenceDeals[1].layout });
  await press(page, route[0]);
  await expectSaved(page);
  const { id, rules, layout } = await currentGame(page);
  await page.clock.runFor(88_000);
  await page.request.put(`/api/games/${id}`, { data: { rules, layout, lines: [route], elapsedMs: 14_000 } });
  await expect(status(page)).toContainText("Caught up with moves made elsewhere. You won.");
  await setPageHidden(page, true);
  await setPageHidden(page, false);
  await press(page, "dd");
  await expect(figure(page, "Time")).toHaveText("0:14");
  await expectSaved(page);
  const stored = await site.sql('SELECT "elapsedMs"::int, assisted FROM games WHERE id = $1', [id]);
  expect(stored).toEqual([{ elapsedMs: 14_000, assisted: false }]);
});
