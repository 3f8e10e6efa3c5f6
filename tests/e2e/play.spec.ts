import { ruleName } from "@/lib/messages/cards";
import { referenceDeals } from "../support/fixtures";
import {
  bestRoute,
  button,
  click,
  currentGame,
  expectSaved,
  expectStock,
  figure,
  openTable,
  pile,
  press,
  status,
  storedGames,
  tap,
} from "../support/table";
import { expect, MOVING, PHONE, test } from "./fixtures";

const dealTwo = { rules: "wrap", layout: referenceDeals[1].layout } as const;

test("a deal of the chosen rules and level is won, across a reload, and the win is in the database", async ({
  page,
  site,
}) => {
  const rules = "queens";
  await openTable(page);
  await button(page, "New Game").click();
  await page.getByRole("radio", { name: ruleName(rules) }).check();
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page, "Deal").click();
  await expect(page.locator(".deal-name")).toHaveText(`Hard${ruleName(rules)} rules`);

  const game = await currentGame(page);
  const route = bestRoute(game);
  await click(page, route.slice(0, 10));
  await press(page, route.slice(10, 20));
  await page.reload();
  await expect(figure(page, "Moves")).toHaveText("20");
  await press(page, route.slice(20, -3));
  await click(page, route.slice(-3));
  await expect(status(page)).toContainText("You won");
  await expect(page.getByRole("region", { name: "Result" })).toContainText("A perfect win!");
  await expect(button(page, "Try again")).toHaveCount(0);

  await expectSaved(page);
  expect(await site.sql("SELECT rules, lines, status, score, assisted FROM games WHERE id = $1", [game.id])).toEqual([
    { rules, lines: [route], status: "won", score: game.facts.best, assisted: false },
  ]);
});

test("a newcomer gets a beginner deal, and becomes a guest only at the first move", async ({ page, context }) => {
  await openTable(page);
  await expect(page.locator(".deal-name")).toHaveText("BeginnerStrict rules");
  const { id } = await currentGame(page);
  await page.reload();
  await expect(pile(page, "1")).toBeVisible();
  expect((await storedGames(page)).map((game) => game.id)).toEqual([id]);
  expect(await context.cookies()).toEqual([]);

  await click(page, "d");
  await expectSaved(page);
  const [cookie] = await context.cookies();
  expect(cookie.httpOnly).toBe(true);
  expect((cookie.expires - Date.now() / 1000) / 86_400).toBeCloseTo(365, 0);
});

test("undo, redo and restart write the log, and the cards never change", async ({ page }) => {
  await openTable(page, "/deal/1");
  await click(page, "d4");
  for (const name of ["Undo", "Undo"]) await button(page, name).click();
  await expect(button(page, "Undo")).toBeDisabled();
  await page.reload();
  for (const name of ["Redo", "Redo", "Restart"]) await button(page, name).click();
  await expectStock(page, 16);

  await page.goto("/");
  await press(page, "drr");
  expect(await currentGame(page)).toMatchObject({ lines: ["d4uud4rdr"], layout: referenceDeals[0].layout });
});

test("an unwinnable deal says so, and is lost only when the stock is empty and nothing fits", async ({ page }) => {
  await openTable(page, "/deal/1");
  await expect(page.getByText("This deal cannot be won. The best possible score is 6.", { exact: true })).toBeVisible();
  await press(page, "d".repeat(16));
  const result = page.getByRole("region", { name: "Result" });
  await expectStock(page, 0);
  await expect(result).toBeHidden();
  await click(page, "4");
  await expect(result).toContainText(/^No moves left34 cards to go.*Score34Best possible6/);
  await button(page, "Undo").click();
  await expect(result).toBeHidden();
});

test("a deal that was only looked at does not displace the game last played, and New Game keeps it", async ({
  page,
}) => {
  await openTable(page, "/deal/2?rules=wrap");
  await click(page, "dd");
  await openTable(page, "/deal/3");
  await openTable(page, "/");
  await expectStock(page, 14);

  await press(page, "n");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Enter");
  await expectStock(page, 16);
  await openTable(page, "/deal/2?rules=wrap");
  await expectStock(page, 14);
});

test("a deal number is typed as people write it, and a bad one is explained", async ({ page }) => {
  await openTable(page);
  await button(page, "New Game").click();
  await page.getByLabel("Or a deal number").fill("twelve");
  await button(page, "Deal").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("whole number from 1");
  await page.getByLabel("Or a deal number").fill("#32,001 ");
  await button(page, "Deal").click();
  await expect(pile(page, "1")).toHaveAccessibleName(/10 of hearts/);
  for (const path of ["/deal/0", "/deal/1?rules=vegas", "/nowhere"])
    expect((await page.request.get(path)).status()).toBe(404);
});

test("a new deal during the celebration loses neither win, and a win survives rotation and reload", async ({
  page,
  site,
}) => {
  await page.emulateMedia(MOVING);
  await openTable(page, "/deal/2?rules=wrap");
  await press(page, bestRoute(dealTwo));
  await button(page, "Next deal").click();
  await expectStock(page, 16);

  const route = bestRoute(await currentGame(page));
  await press(page, route.slice(0, -1));
  await Promise.all([page.setViewportSize({ width: 390, height: 844 }), page.keyboard.press(route.slice(-1))]);
  await page.reload();
  await expect(status(page)).toContainText("You won");
  const ids = (await storedGames(page)).map(({ id }) => id);
  await expect
    .poll(() => site.sql("SELECT status FROM games WHERE id = ANY($1)", [ids]))
    .toEqual([{ status: "won" }, { status: "won" }]);
});

test("a match against a bot starts from New Game in one step, and a touch screen is offered no Keys", async ({
  device,
}) => {
  const page = await device(PHONE);
  await openTable(page);
  await tap(button(page, "New Game"));
  await tap(button(page, "Play a match against a bot"));
  await expect(page.locator(".rivals li")).toHaveCount(1);
  await tap(pile(page, "d"));
  await expectStock(page, 15);
  await expect(page.locator(".toolbar button", { hasText: "Keys" })).toHaveCSS("display", "none");
});
