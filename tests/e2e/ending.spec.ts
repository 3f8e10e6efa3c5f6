import { referenceDeals } from "../support/fixtures";
import {
  bestRoute,
  button,
  centre,
  currentGame,
  currentLog,
  expectStock,
  losingLine,
  openTable,
  pile,
  plainWin,
  press,
  result,
  status,
} from "../support/table";
import { expect, test } from "./fixtures";

const DEAL = { rules: "wrap", layout: referenceDeals[1].layout } as const;

test("a loss says so, and its result goes back to where the game could be won", async ({ page }) => {
  await openTable(page, "/deal/2?rules=wrap");
  await press(page, losingLine(DEAL));
  await expect(result(page).getByRole("heading")).toHaveText("No moves left");
  await expect(result(page)).not.toContainText(/\bpar\b/i);
  await button(page, "Go back to where you could still win").click();
  await expect(status(page)).toContainText("You can win from here.");
  await expect(result(page)).toHaveCount(0);
  await press(page, bestRoute(DEAL, await currentLog(page)));
  await expect(result(page)).toContainText(/You won!|A perfect win!/);
});

test("a deal that cannot be won offers no way back, and Try again leaves the focus on the stock", async ({ page }) => {
  await openTable(page, "/deal/1");
  await press(page, `${"d".repeat(16)}4`);
  await expect(result(page)).toContainText("This deal cannot be won.");
  await expect(result(page)).not.toContainText("Go back");
  await button(page, "Try again").press("Enter");
  await expect(pile(page, "d")).toBeFocused();
});

test("a perfect win looks unlike a plain one, and Space draws after Next deal", async ({ page }) => {
  const looks = async () => [
    await result(page).evaluate((card) => getComputedStyle(card).boxShadow),
    await page
      .locator(".card-body")
      .first()
      .evaluate((card) => getComputedStyle(card).backgroundColor),
  ];
  await openTable(page, "/deal/2?rules=wrap");
  await press(page, plainWin(DEAL));
  await expect(result(page).getByRole("heading")).toHaveText("You won!");
  const plain = await looks();

  await press(page, `r${bestRoute(DEAL)}`);
  await expect(result(page).getByRole("heading")).toHaveText("A perfect win!");
  await expect(result(page)).toContainText("You won with 7 cards to spare, which scores −7.");
  expect((await looks()).filter((look) => plain.includes(look))).toEqual([]);

  // At a deal's own address Next deal loads another page, so the focus is tried from there.
  await button(page, "Next deal").click();
  await expectStock(page, 16);
  await press(page, bestRoute(await currentGame(page)));
  await button(page, "Next deal").press("Enter");
  await expectStock(page, 16);
  await expect(pile(page, "d")).toBeFocused();
  await page.keyboard.press("Space");
  await expectStock(page, 15);
  expect(await currentLog(page)).toBe("d");
});

test("the number of a deal already won gives fresh cards", async ({ page }) => {
  await openTable(page, "/deal/2?rules=wrap");
  await press(page, bestRoute(DEAL));
  await button(page, "New Game").click();
  await page.getByRole("radio", { name: "Wrap" }).check();
  await page.getByLabel("Or a deal number").fill("2");
  await button(page, "Deal").click();
  await expectStock(page, 16);
  await expect(result(page)).toHaveCount(0);
  expect(await currentGame(page)).toMatchObject(DEAL);
});

test("a run steps up at 5, 8 and 12 cards, a cleared column gets its flag, and the result names the longest run", async ({
  page,
}) => {
  const { number, route } = referenceDeals
    .slice(0, 10)
    .filter(({ best }) => best.wrap <= 0)
    .map(({ number, layout }) => ({ number, route: bestRoute({ rules: "wrap", layout }) }))
    .find(({ route }) => /\d{12}\w/.test(route))!;
  const start = route.search(/\d{12}/);
  await openTable(page, `/deal/${number}?rules=wrap`);
  let played = 0;
  for (const [cards, heat] of [
    [4, 0],
    [5, 1],
    [7, 1],
    [8, 2],
    [11, 2],
    [12, 3],
  ]) {
    await press(page, route.slice(played, (played = start + cards)));
    await expect(page.locator(`.board-run[data-heat='${heat}']`)).toHaveText(`Run of ${cards}`);
  }

  await press(page, route.slice(played, -1));
  await expect(page.locator(".board-flag:visible")).toHaveCount(6);
  await press(page, route.slice(-1));
  const longest = Math.max(...route.split("d").map(({ length }) => length));
  await expect(result(page)).toContainText(`Longest run${longest}`);
});

test("a tap that comes just after the ending presses nothing on it", async ({ page }) => {
  await page.clock.install({ time: 1e12 });
  await openTable(page, "/deal/1");
  await page.clock.pauseAt(1e12 + 600_000);
  await press(page, `${"d".repeat(16)}4`);
  // The ending's code is fetched on demand, and then waits for a timer.
  await expect.poll(() => page.clock.runFor(1).then(() => button(page, "Try again").count())).toBe(1);
  const tryAgain = await centre(button(page, "Try again"));
  await page.mouse.click(...tryAgain);
  await page.clock.runFor(50);
  await expectStock(page, 0);
  await page.clock.runFor(1000);
  await page.clock.resume();
  await button(page, "Try again").click();
  await expectStock(page, 16);
});
