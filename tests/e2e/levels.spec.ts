import type { Page } from "@playwright/test";
import { bestRoute, button, currentGame, openTable, pile, press, result, status, tap } from "../support/table";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const dealName = (page: Page) => page.locator(".deal-name");
const choice = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });

async function deal(page: Page, ...choices: string[]) {
  const before = (await currentGame(page))?.id;
  await button(page, "New Game").click();
  for (const name of choices) await choice(page, name).check();
  await button(page, "Deal").click();
  await expect.poll(async () => (await currentGame(page))?.id).not.toBe(before);
}

test("abandoned games bring a gentler offer, and a linked deal leaves the chosen rules alone", async ({ page }) => {
  await openTable(page);
  for (let game = 0; game < 3; game++) {
    await deal(page, "Medium", "Queens on Kings");
    await press(page, "d");
  }
  await openTable(page, "/deal/2?rules=wrap");
  await press(page, "d");
  await button(page, "New Game").click();
  await expect(page.locator("label", { has: choice(page, "Easy") })).toContainText("Suggested");
  await expect(choice(page, "Queens on Kings")).toBeChecked();
});

test("an Ace that is refused on a King offers Wrap, and the game goes on under it", async ({ device }) => {
  const page = await device(PHONE);
  await openTable(page, "/deal/57");
  await press(page, "d");
  await tap(pile(page, "6"));
  await expect(status(page)).toContainText("Wrap rules allow it.");
  await tap(button(page, "Switch to Wrap"));
  await expect(dealName(page)).toContainText("Wrap rules");
  await tap(pile(page, "6"));
  await expect(status(page)).toContainText("Played Ace");
  await deal(page);
  await expect(dealName(page)).toHaveText("BeginnerWrap rules");
});

test("Relaxed is Wrap with highlights and no figures, until another choice is made", async ({ device }) => {
  const page = await device({ ...PHONE, reducedMotion: "reduce" });
  const highlighted = page.locator("[data-highlight=on] [data-playable]");
  await openTable(page);
  await deal(page, "Relaxed");
  await page.reload();
  await expect(page.locator(".scoreboard")).toHaveText("RelaxedWrap rules");
  await expect(highlighted).not.toHaveCount(0);
  await press(page, bestRoute(await currentGame(page)));
  await expect(status(page)).toHaveText("You won.");
  await expect(result(page)).toContainText(/Longest run\d+/);
  expect((await result(page).textContent())!.replace(/Longest run\d+/, "")).not.toMatch(/\d|score/i);
  await expectAccessible(page);

  await deal(page, "Shuffled");
  await expect(page.locator(".scoreboard")).toContainText(/^ShuffledWrap rules.*Time/);
  expect((await currentGame(page)).number).toMatch(/^\d{10}$/);
  await expect(highlighted).toHaveCount(0);
});

test("with the site out of reach, the browser deals every level itself", async ({ page }) => {
  await openTable(page);
  await page.route("**/api/**", (route) => route.abort());
  for (const level of ["Easy", "Medium", "Hard", "Shuffled", "Beginner"]) {
    await deal(page, level);
    await expect(dealName(page)).toHaveText(`${level}Strict rules`);
  }
});
