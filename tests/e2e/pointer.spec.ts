import type { Page } from "@playwright/test";
import {
  button,
  centre,
  click,
  currentLog,
  dealt,
  expectStock,
  openTable,
  pile,
  press,
  status,
  tap,
} from "../support/table";
import { expect, MOVING, PHONE, test } from "./fixtures";

test.use(MOVING);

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
  for (let taps = 0; taps < 6; taps++) await page.touchscreen.tap(...stock);
  await expect.poll(() => currentLog(page)).toBe("3dddddd");
  expect(await page.evaluate(() => [visualViewport!.scale, scrollY])).toEqual([1, 0]);
});

test("a tap on a tool presses it once, and a swipe that starts on one does not", async ({ device }) => {
  const page = await device(PHONE);
  await openTable(page, "/deal/2");
  await press(page, "dddd");
  for (const name of ["Undo", "Undo", "Undo", "Redo"])
    await page.touchscreen.tap(...(await centre(button(page, name))));
  await tap(button(page, "New Game"));
  await tap(button(page, "Close"));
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
  await tap(pile(page, "d"));
  await page.waitForFunction(() => document.fullscreenElement);
  await expectStock(page, 15);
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

test("Escape or a right click cancels a drag", async ({ page }) => {
  await openTable(page, "/deal/53574");
  await dealt(page);
  const waste = await centre(page.getByRole("img", { name: /^Waste/ }));
  const eight = await centre(page.locator("[data-card='8D']"));
  const rightClick = () => page.mouse.down({ button: "right" }).then(() => page.mouse.up({ button: "right" }));
  for (const cancel of [() => page.keyboard.press("Escape"), rightClick]) {
    await page.mouse.move(...eight);
    await page.mouse.down();
    await page.mouse.move(...waste, { steps: 4 });
    await expect(page.locator("[data-dragging]")).toHaveCount(1);
    await cancel();
    await expect(page.locator("[data-dragging]")).toHaveCount(0);
    await page.mouse.up();
  }
  await pile(page, "d").click();
  expect(await currentLog(page)).toBe("d");
});

test("a swipe that starts on the worked example scrolls the page", async ({ device }) => {
  const page = await device(PHONE);
  await page.goto("/how-to-play");
  const column = page.getByRole("group", { name: "Worked example" }).getByRole("button", { name: /^Column 3/ });
  await column.scrollIntoViewIfNeeded();
  const [[x, y], before] = [await centre(column), await page.evaluate(() => scrollY)];
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  for (const fall of [20, 60, 120])
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y + fall }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForFunction((before) => scrollY < before, before);
  await expect(status(page)).toContainText("Two 8s fit the 9");
});
