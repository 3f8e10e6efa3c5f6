import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { button, currentGame, currentLog, expectSaved, losingLine, openTable, press, status } from "../support/table";
import { expect, expectAccessible, test } from "./fixtures";

test("a review names the losing move, takes a retry, and leaves the result alone", async ({ page, site }) => {
  const line = losingLine({ rules: "strict", layout: formatLayout(dealLayout(53574n)) }, `7${"d".repeat(16)}`);
  await openTable(page, "/deal/53574");
  await press(page, line);
  await expectSaved(page);
  const { id } = await currentGame(page);
  const recorded = () => site.sql(`SELECT lines, status, score, assisted FROM games WHERE id = $1`, [id]);
  const before = await recorded();

  await page.getByRole("link", { name: "Review" }).click();
  const findings = page.getByRole("region", { name: "Findings" });
  await expect(findings).toContainText(
    "It could no longer be won after move 1, when you chose to play the 8 of hearts from column 7. That was a mistake.",
  );
  await expect(findings).toHaveAttribute("aria-busy", "false");
  await expect(page.getByRole("heading", { name: "Turning point: move 1" })).toBeVisible();
  await expect(page.locator("[data-pointer='1']")).toHaveAttribute("data-card", "8D");
  await button(page, "Move 1: mistake").click();
  await expect(page.locator("[data-pointer]")).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Stock/ }).click();
  await expect(status(page)).toContainText("Not yet");
  await page.getByRole("button", { name: /^Column 3/ }).click();
  await expect(status(page)).toContainText("Yes! It is better to play the 8 of diamonds");
  await button(page, "Show the answer").click();
  await expect(status(page)).toContainText("It was better to play the 8 of diamonds");

  await page.getByRole("radio", { name: "The best route" }).check();
  await page.getByRole("slider").press("End");
  await expect(page.getByText("The route ends with a score of 0.")).toBeVisible();
  expect([await recorded(), await currentLog(page)]).toEqual([before, line]);
});
