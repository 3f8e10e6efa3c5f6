import { button, click, figure, openTable, press, setPageHidden } from "../support/table";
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
