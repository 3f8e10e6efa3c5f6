import type { Page } from "@playwright/test";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import {
  button,
  click,
  currentGame,
  currentLog,
  expectSaved,
  losingLine,
  openTable,
  press,
  status,
} from "../support/table";
import { expect, expectAccessible, test } from "./fixtures";

/** On a desktop: large cards, in sight together with what is said of them, and no mark over any card's suit. */
async function expectLargeAndLegible(page: Page) {
  const boxes = (selector: string) =>
    page.locator(selector).evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
  await page.evaluate(() => scrollTo(0, 0));
  for (const part of [".inset-table", ".commentary"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  expect((await boxes(".card[data-pointer='1']"))[0].width).toBeGreaterThan(80);
  const [marks, suits] = [await boxes(".card-marks > *"), await boxes("[data-place=column] .card-index-suit")];
  const covers = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  expect([marks.length, suits.filter((suit) => marks.some((mark) => covers(mark, suit)))]).toEqual([8, []]);
}

test("a review splits the score, opens at the costliest choice, and lets the player try before it answers", async ({
  page,
}) => {
  await openTable(page, "/deal/1");
  await press(page, "d4d5354332d656dd5157ddd4ddd4d463ddd1d");
  await page.getByRole("link", { name: "Review" }).click();
  await expect(
    page.getByText(/^You scored 14\. Good play expects \d+ here\. Your choices cost \d+, and/),
  ).toBeVisible();
  await expect(page.getByRole("region", { name: "Findings" })).toContainText("This deal could never be won.");

  await button(page, "Move 30: 2.3 strokes").click();
  const marked = (mark: string) =>
    page.locator(`[data-${mark}]`).evaluateAll((cards) => cards.map((card) => card.dataset.card).sort());
  expect([await marked("played"), await marked("pointer")]).toEqual([["JC", "KC", "QD"], []]);
  await expectAccessible(page);
  await click(page, "463");
  await expect(status(page)).toHaveText("Not yet. That takes the same cards as the game did.");
  await button(page, "Try again").click();
  await click(page, "47773");
  await expect(status(page)).toContainText("Yes, that is the best run.");
  await expect(status(page)).toContainText("The other Queen, the Queen of hearts, uncovers the Jack of spades");
  expect(await marked("pointer")).toEqual(["JC", "JS", "KC", "QC", "QH"]);
  await expectLargeAndLegible(page);
  await expectAccessible(page);
});

test("a review names the losing move, and leaves the result alone", async ({ page, site }) => {
  const line = losingLine({ rules: "strict", layout: formatLayout(dealLayout(53574n)) }, `7${"d".repeat(16)}`);
  await openTable(page, "/deal/53574");
  await press(page, line);
  await expectSaved(page);
  const { id } = await currentGame(page);
  const recorded = () => site.sql(`SELECT lines, status, score, assisted FROM games WHERE id = $1`, [id]);
  const before = await recorded();

  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("region", { name: "Findings" })).toContainText(
    "It could no longer be won after move 1, the choice to play the 8 of hearts from column 7. From what could be seen,",
  );
  await expect(page.getByRole("heading", { name: /^Costliest: move/ })).toBeVisible();
  await button(page, "See move 1").click();
  await button(page, "Show the answer").click();
  await expect(page.locator("[data-pointer='1']")).toHaveAttribute("data-card", "8D");

  await page.getByRole("radio", { name: "The best route" }).check();
  await page.getByRole("slider").press("End");
  await expect(page.getByText("The route ends with a score of 0.")).toBeVisible();
  expect([await recorded(), await currentLog(page)]).toEqual([before, line]);
});
