import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { formatBoard } from "@/lib/engine/board-file";
import { parseCard } from "@/lib/engine/card";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { cardName } from "@/lib/messages/cards";
import { bestRoute, button, expectStock, openTable, pile, press, status, tap } from "../support/table";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const layout = dealLayout(1n);
const verdicts = (page: Page) => page.getByRole("list", { name: "Verdicts" }).getByRole("listitem");
const DEAL_ONE = [
  /StrictCannot be wonBest score 6/,
  /Queens on KingsCannot be wonBest score 6/,
  /WrapCan be wonBest score −3/,
];

const problem = (page: Page) => page.getByRole("main").getByRole("alert");
const way = (page: Page, name: string) => page.getByRole("radio", { name }).check();
const sample = (name: string) => readFileSync(`tests/fixtures/boards/${name}`);
const upload = (page: Page, buffer: Buffer) =>
  page.getByLabel("upload a file").setInputFiles({ name: "board.txt", mimeType: "text/plain", buffer });
const open = (page: Page) => page.goto("/solve", { waitUntil: "networkidle" });

async function enterNumber(page: Page, number: string) {
  await page.getByRole("textbox", { name: /deal number/i }).fill(number);
  await page.keyboard.press("Enter");
}

async function pick(page: Page, codes: string, choose = (card: Locator) => card.click()) {
  const deck = page.getByRole("group", { name: "The deck" });
  for (const code of codes.split(" ")) await choose(deck.getByLabel(cardName(parseCard(code)!)));
}

async function expectFirstColumn(page: Page, cards: string[]) {
  for (const [row, card] of cards.entries())
    await expect(button(page, `column 1, card ${row + 1}: ${card}`)).toBeVisible();
}

test("the page opens on an example, and a number gets verdicts and a route, which outlast a change of tab and a reload", async ({
  page,
}) => {
  await open(page);
  await expect(page.getByRole("heading", { name: "An example: deal 2" })).toBeVisible();
  await expect(verdicts(page)).toHaveText([/Can be wonBest score 0/, /Best score −5/, /Best score −7/]);

  await enterNumber(page, "1");
  await expect(verdicts(page)).toHaveText(DEAL_ONE);
  await page.getByRole("radio", { name: "Wrap" }).check();
  await button(page, "Next move").click();
  await expect(page.getByText(/^Move 2: /)).toBeVisible();
  await page.getByRole("slider").press("End");
  await expect(page.getByText("The route ends with a score of −3.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Play this deal" })).toHaveAttribute("href", "/deal/1?rules=wrap");
  await expectAccessible(page);

  await way(page, "Pick cards");
  await expect(verdicts(page)).toHaveText(DEAL_ONE);
  await page.reload();
  await expect(verdicts(page)).toHaveText(DEAL_ONE);

  await button(page, "Previous move").click();
  const step = await page.getByRole("slider").inputValue();
  await page.getByRole("link", { name: "Play this deal" }).click();
  await expectStock(page, 16);
  await page.goBack();
  await expect(page.getByRole("radio", { name: "Wrap" })).toBeChecked();
  await expect(page.getByRole("slider")).toHaveValue(step);
  expect(step).not.toBe("0");
  await page.getByRole("radio", { name: "Strict" }).check();
  await expect(page.getByRole("slider")).toHaveValue("0");
});

test("a board file reads alike pasted or uploaded, a bad one is explained, and its link plays", async ({ page }) => {
  await open(page);
  await page.getByRole("radio", { name: "Board file" }).check();
  await page.getByLabel("Paste a board").fill(formatBoard(layout).replace("JD", "2H"));
  await button(page, "Solve").click();
  await expect(page.getByRole("main").getByRole("alert")).toHaveText(/^Line 3: .*2H/);

  await upload(page, Buffer.alloc(16_000_001));
  await expect(page.getByText(/16 MB/)).toBeVisible();
  await upload(
    page,
    Buffer.from(`\ufeffMy deal\r\n${formatBoard(layout).toLowerCase().replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  await expect(verdicts(page)).toHaveText(DEAL_ONE);

  await page.getByRole("link", { name: "Play this deal" }).click();
  await expect(pile(page, "1")).toHaveAccessibleName("Column 1: 4 of hearts");
  await page.goto(page.url().slice(0, -3));
  await expect(page.getByText("This link does not hold a whole deal")).toContainText("6H is missing");
});

test("the cards can be picked on screen, and Clear all can be undone", async ({ page }) => {
  await open(page);
  await page.getByRole("radio", { name: "Pick cards" }).check();
  const deck = page.getByRole("group", { name: "The deck" });
  await deck.evaluate(async (deck, names) => {
    for (const name of names) await deck.querySelector<HTMLElement>(`[aria-label="${name}"]`)!.click();
  }, layout.map(cardName));
  await expect(verdicts(page)).toHaveText(DEAL_ONE);
  await expectAccessible(page);

  await button(page, "Clear all").dblclick();
  await expectFirstColumn(page, ["empty"]);
  await page.reload();
  await button(page, "Undo").click();
  await expect(verdicts(page)).toHaveText(DEAL_ONE);
});

test("a card picked twice is refused, and moves no other", async ({ device }) => {
  const page = await device(PHONE);
  await open(page);
  await way(page, "Pick cards");
  await pick(page, "QS 3S 8D TS TS", tap);
  await expect(page.getByText("The 10 of spades is already placed: column 1, card 4.")).toBeVisible();
  await pick(page, "TD", tap);
  await expectFirstColumn(page, ["Queen of spades", "3 of spades", "8 of diamonds", "10 of spades", "10 of diamonds"]);
  await expectAccessible(page);
});

test("picked cards can be swapped on purpose and taken back, and outlast a reload and Back", async ({ page }) => {
  await open(page);
  await way(page, "Pick cards");
  await pick(page, "QS 3S 8D");
  await button(page, "column 1, card 1: Queen of spades").click();
  await pick(page, "3S");
  await expect(page.getByText("The 3 of spades has changed places with the Queen of spades")).toBeVisible();
  await button(page, "Remove card").click();
  await expectFirstColumn(page, ["3 of spades", "Queen of spades", "empty"]);

  await page.reload();
  await expectFirstColumn(page, ["3 of spades", "Queen of spades", "empty"]);
  await pick(page, "8D");
  await page.goto("/robots.txt");
  await page.goBack();
  await expectFirstColumn(page, ["3 of spades", "Queen of spades", "8 of diamonds"]);
});

test("a problem and a verdict never stand together, nor when a file is asked for a deal that it lacks", async ({
  page,
}) => {
  await open(page);
  await way(page, "Board file");
  await page.getByLabel("Paste a board").fill(String(sample("after-one-draw.txt")));
  await button(page, "Solve").click();
  await expect(problem(page)).toBeVisible();
  await upload(page, Buffer.from(formatBoard(layout)));
  await expect(verdicts(page)).toHaveText(DEAL_ONE);
  await expect(problem(page)).toHaveCount(0);
  await button(page, "Solve").click();
  await expect(problem(page)).toContainText("This looks like a game under way");
  await expect(verdicts(page)).toHaveCount(0);

  await upload(page, Buffer.from([3n, 2n, 1n].map((number) => formatBoard(dealLayout(number))).join("")));
  await page.getByLabel("This file holds 3 deals").fill("9");
  await expect(problem(page)).toHaveText("The file has no such deal. Choose from 1 to 3.");
  await page.getByLabel("This file holds 3 deals").fill("3");
  await expect(verdicts(page)).toHaveText(DEAL_ONE);
  await expect(page.getByRole("heading", { name: "Board 3 of 3" })).toBeVisible();
});

test("the upload button shows the board that was read, with no suits that the file did not give", async ({ page }) => {
  await open(page);
  await way(page, "Board file");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.locator(".button", { hasText: "Upload a file" }).click(),
  ]);
  await chooser.setFiles("tests/fixtures/boards/ranks.txt");
  const board = page.getByRole("group", { name: "The board that was read" });
  await expect(board.getByRole("img").first()).toHaveAccessibleName("column 1, card 1: 3");
  await expect(verdicts(page).last()).toContainText("Best score −4");
  await expectAccessible(page);

  await upload(page, sample("solvitaire-printout.txt"));
  await expect(board.getByLabel("draw 1 of the stock: 9 of spades")).toBeVisible();
});

test("playing a solved deal begins afresh after a win, and resumes a game under way", async ({ page }) => {
  async function playFromSolver() {
    await page.getByRole("link", { name: "Play this deal" }).click();
    await page.waitForURL("/deal/2?rules=strict");
  }
  await openTable(page, "/deal/2?rules=strict");
  await press(page, bestRoute({ rules: "strict", layout: formatLayout(dealLayout(2n)) }));
  await expect(status(page)).toContainText("You won");
  await open(page);
  await enterNumber(page, "2");
  await playFromSolver();
  await expectStock(page, 16);
  await press(page, "d");
  await expectStock(page, 15);
  // The page remembers the deal that was entered.
  await open(page);
  await playFromSolver();
  await expectStock(page, 15);
});

test("the caddie shows the run it has in mind", async ({ page }) => {
  await openTable(page, "/deal/53574");
  await press(page, "c");
  await expect(status(page)).toHaveText(
    /^For a win: play the 8 of diamonds from column 3, for a run of \d\. Chance, with no peeking: \d+%\.$/,
  );
  await expect(page.locator("[data-pointer='2']")).toHaveAttribute("data-card", "7D");
});
