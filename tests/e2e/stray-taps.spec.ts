import type { Page } from "@playwright/test";
import {
  button,
  centre,
  currentGame,
  currentLog,
  dealt,
  expectStock,
  openTable,
  pile,
  press,
  tap,
} from "../support/table";
import { expect, MOVING, PHONE, test } from "./fixtures";

test.use(MOVING);

/** Two taps that the page takes to be 150 ms apart, however long `between` really lasts. */
async function doubleTap(page: Page, [x, y]: readonly [number, number], between: () => Promise<unknown>) {
  const touch = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.15]) {
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.02 });
    if (timestamp === start) await between();
  }
}

test("a tap outside a dialog or the menu closes it, and presses nothing beneath", async ({ device }) => {
  // A tablet, since on a phone New Game covers the tools.
  const page = await device({ ...PHONE, viewport: { width: 768, height: 1024 } });
  await openTable(page, "/deal/2");
  await press(page, "d");
  for (const [opener, beneath] of [
    ["New Game", button(page, "Restart")],
    ["New Game", button(page, "Hint")],
    ["Menu", pile(page, "d")],
  ] as const) {
    const spot = await centre(beneath);
    await tap(button(page, opener));
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.touchscreen.tap(...spot);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await press(page, "d");
  expect(await currentLog(page)).toBe("dd");
});

test("a double tap opens New Game once, and on Deal makes no move", async ({ device }) => {
  const page = await device({ ...PHONE, reducedMotion: "reduce" });
  await openTable(page, "/");
  await dealt(page);
  const first = await currentGame(page);
  await doubleTap(page, await centre(button(page, "New Game")), () => page.getByRole("dialog").waitFor());

  const [[x], deal] = [await centre(pile(page, "d")), (await button(page, "Deal").boundingBox())!];
  const spot = [x, deal.y + deal.height / 2] as const;
  await doubleTap(page, spot, async () => {
    await expect.poll(async () => (await currentGame(page)).id).not.toBe(first.id);
    await dealt(page);
    const beneath = await page.evaluate(([x, y]) => document.elementFromPoint(x, y)!.ariaLabel, spot);
    expect(beneath).toMatch(/^Stock/);
  });
  await press(page, "w");
  await expectStock(page, 16);
});

test("pressing a dialog's own edge or scrollbar leaves it open", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 400 });
  await openTable(page, "/deal/2");
  await button(page, "Settings").click();
  const { x, y, width, height } = (await page.getByRole("dialog").boundingBox())!;
  // A scrollbar's presses, like the border's, have the dialog itself as their target.
  const press = { clientX: x + width - 5, clientY: y + height / 2 };
  await page.getByRole("dialog").dispatchEvent("pointerdown", press);
  await page.getByRole("dialog").dispatchEvent("click", press);
  await page.getByRole("switch", { name: "Sound" }).check();
});

test("a double click on New Game leaves it open", async ({ page }) => {
  await openTable(page, "/deal/2");
  await button(page, "New Game").dblclick();
  await page.getByRole("radio", { name: "Hard" }).check();
});
