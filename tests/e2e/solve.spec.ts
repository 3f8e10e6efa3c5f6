import type { Page } from "@playwright/test";
import { formatBoard } from "@/lib/engine/board-file";
import { dealLayout } from "@/lib/engine/deal-number";
import { cardName } from "@/lib/messages/cards";
import { button, openTable, pile, press, status } from "../support/table";
import { expect, expectAccessible, test } from "./fixtures";

const layout = dealLayout(1n);
const verdicts = (page: Page) => page.getByRole("list", { name: "Verdicts" }).getByRole("listitem");
const DEAL_ONE = [
  /StrictCannot be wonBest score 6/,
  /Queens on KingsCannot be wonBest score 6/,
  /WrapCan be wonBest score −3/,
];

test.beforeEach(({ page }) => page.goto("/solve", { waitUntil: "networkidle" }));

test("a deal number gets three verdicts, and a route to step through", async ({ page }) => {
  await page.getByLabel("PySolFC’s deal number").fill("1");
  await page.keyboard.press("Enter");
  await expect(verdicts(page)).toHaveText(DEAL_ONE);
  await page.getByRole("radio", { name: "Wrap" }).check();
  await button(page, "Next move").click();
  await expect(page.getByText(/^Move 2: /)).toBeVisible();
  await page.getByRole("slider").press("End");
  await expect(page.getByText("The route ends with a score of −3.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Play this deal" })).toHaveAttribute("href", "/deal/1?rules=wrap");
  await expectAccessible(page);
});

test("a board file reads alike pasted or uploaded, a bad one is explained, and its link plays", async ({ page }) => {
  await page.getByRole("radio", { name: "Board file" }).check();
  await page.getByLabel("Paste a board").fill(formatBoard(layout).replace("JD", "2H"));
  await button(page, "Solve").click();
  await expect(page.getByRole("main").getByRole("alert")).toHaveText(/^Line 3: .*2H/);

  const upload = (buffer: Buffer) =>
    page.getByLabel("Or upload a file").setInputFiles({ name: "board.txt", mimeType: "text/plain", buffer });
  await upload(Buffer.alloc(16_000_001));
  await expect(page.getByText(/16 MB/)).toBeVisible();
  await upload(
    Buffer.from(`\ufeffMy deal\r\n${formatBoard(layout).toLowerCase().replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  await expect(verdicts(page)).toHaveText(DEAL_ONE);

  await page.getByRole("link", { name: "Play this deal" }).click();
  await expect(pile(page, "1")).toHaveAccessibleName("Column 1: 4 of hearts");
  await page.goto(page.url().slice(0, -3));
  await expect(page.getByText("This link does not hold a whole deal")).toContainText("6H is missing");
});

test("the cards can be picked on screen", async ({ page }) => {
  await page.getByRole("radio", { name: "Pick cards" }).check();
  const deck = page.getByRole("group", { name: "The deck" });
  for (const card of layout) await deck.getByLabel(cardName(card), { exact: true }).dispatchEvent("click");
  await expect(verdicts(page)).toHaveText(DEAL_ONE);
  await expectAccessible(page);
});

test("the caddie shows the run it has in mind", async ({ page }) => {
  await openTable(page, "/deal/53574");
  await press(page, "c");
  await expect(status(page)).toHaveText(
    /^No peeking: play the 8 of diamonds from column 3, for a run of \d\. Chance to win: \d+%\.$/,
  );
  await expect(page.locator("[data-pointer='2']")).toHaveAttribute("data-card", "7D");
});
