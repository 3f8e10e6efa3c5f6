import {
  bestRoute,
  button,
  currentGame,
  dealt,
  expectSaved,
  openTable,
  pile,
  press,
  result,
  status,
  tap,
} from "../support/table";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

test("a first visitor on a phone is coached to an unassisted win, and climbs to Medium by the site's suggestions", async ({
  device,
  site,
}) => {
  const page = await device({ ...PHONE, reducedMotion: "reduce" });
  await openTable(page);
  await dealt(page);
  await expect(page.locator(".deal-name")).toHaveText("BeginnerStrict rules");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  const tip = page.locator("[aria-live=polite] > .tip");
  const [words, column, stock] = await Promise.all(
    [tip, pile(page, "1"), pile(page, "d")].map((part) => part.boundingBox()),
  );
  expect([words.y >= column.y + column.height, words.y + words.height <= stock.y]).toEqual([true, true]);
  await expectAccessible(page);

  const game = await currentGame(page);
  const shown = [];
  for (const move of bestRoute(game)) {
    const [text] = await tip.allTextContents();
    if (text && text !== shown.at(-1)) shown.push(text);
    await tap(pile(page, move));
  }
  const topics = shown.map((text) => /one rank from|to draw|are a run|on a King|better your score/.exec(text)[0]);
  expect(topics).toEqual(expect.arrayContaining(["one rank from", "are a run", "better your score"]));
  expect(new Set(topics).size).toBe(topics.length);
  await expect(status(page)).toContainText("You won");
  await expectSaved(page);
  expect(await site.sql("SELECT assisted FROM games WHERE id = $1", [game.id])).toEqual([{ assisted: false }]);

  const layouts = new Set([game.layout]);
  async function winNext(offer: string, level: string) {
    await tap(button(page, offer));
    await expect(status(page)).toContainText(new RegExp(`^New deal.* ${level}\\.$`));
    await expect(page.locator(".deal-name")).toHaveText(`${level}Strict rules`);
    const next = await currentGame(page);
    layouts.add(next.layout);
    await press(page, bestRoute(next));
    await expect(result(page)).toContainText("A perfect win!");
  }
  await winNext("Next deal", "Beginner");
  await expect(button(page, "Try Easy")).toHaveCount(0);
  await winNext("Next deal", "Beginner");
  await expect(result(page)).toHaveAccessibleDescription(/You are winning these. ?Try Easy/);
  await winNext("Try Easy", "Easy");
  await winNext("Next deal", "Easy");
  await expect(button(page, "Try Medium")).toHaveCount(0);
  await winNext("Next deal", "Easy");
  await winNext("Try Medium", "Medium");
  expect(layouts.size).toBe(7);
});

test("tips can be switched off, and the ranks that fit stay beside the waste", async ({ page }) => {
  await openTable(page, "/deal/1066");
  await expect(page.locator(".tip")).toHaveText(/^Tap the [57]: it is one rank from the 6 on the waste.$/);
  const rank = /\d/.exec(await page.locator(".tip").textContent())[0];
  await expect(page.locator(`[data-pointer='1'][data-playable][data-card^='${rank}']`)).toBeVisible();
  await expect(page.locator(".board-names > :visible")).toHaveText(["Waste", "Stock"]);
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Tips for new players" }).uncheck();
  await button(page, "Close").click();
  await press(page, "41d");
  await expect(page.locator(".board-fits")).toHaveText("10 or Q");
  await expect(page.locator(".tip")).toHaveCount(0);
});
