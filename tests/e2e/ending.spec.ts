import { button, centre, currentGame, losingLine, dealt, expectStock, openTable, pile, press } from "../support/table";
import { expect, MOVING, PHONE, test } from "./fixtures";

test("a loss leaves the waste and stock clear, and focus goes on to the next deal", async ({ page }) => {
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
  await page.emulateMedia(MOVING);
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

test("on a phone, a hint after a lost daily lies clear of the result", async ({ device }) => {
  const page = await device({ ...PHONE, viewport: { width: 320, height: 568 } });
  await openTable(page, "/daily?rules=wrap");
  await press(page, `${losingLine(await currentGame(page))}h`);
  const result = page.getByRole("region", { name: "Result" });
  await expect(result).toContainText("Day streak");
  const [wayBack, card] = [await button(page, "Go back").boundingBox(), await result.boundingBox()];
  expect(wayBack.y).toBeGreaterThanOrEqual(card.y + card.height);
});
