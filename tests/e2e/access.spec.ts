import { PAGES } from "@/components/site/pages";
import { referenceDeals } from "../support/fixtures";
import { bestRoute, button, openTable, press, status } from "../support/table";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const LOOKS = {
  "light desktop": { colorScheme: "light" },
  "dark phone": { ...PHONE, viewport: { width: 320, height: 568 }, colorScheme: "dark" },
} as const;

for (const [look, options] of Object.entries(LOOKS)) {
  test(`no page has an axe violation or scrolls sideways: ${look}`, async ({ device }) => {
    const page = await device({ ...options, reducedMotion: "reduce" });
    for (const path of [...PAGES.map(({ href }) => href), "/deal/0", "/nowhere"]) {
      await test.step(path, async () => {
        await page.goto(path, { waitUntil: "networkidle" });
        await expectAccessible(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()!.width);
      });
    }
  });

  test(`no dialog or ending has an axe violation: ${look}`, async ({ device }) => {
    const page = await device({ ...options, reducedMotion: "reduce" });
    await openTable(page, "/deal/2?rules=wrap");
    const openers = [
      () => button(page, "Settings").click(),
      () => button(page, "Menu").click(),
      () => press(page, "n"),
      () => press(page, "?"),
    ];
    for (const open of openers) {
      await open();
      await expect(page.locator("dialog[open]")).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
    }
    await press(page, `${"d".repeat(16)}h`);
    await expect(button(page, "Go back")).toBeVisible();
    await expectAccessible(page);
    await press(page, `r${bestRoute({ rules: "wrap", layout: referenceDeals[1].layout })}`);
    await expect(status(page)).toContainText("You won");
    await expectAccessible(page);
  });
}
