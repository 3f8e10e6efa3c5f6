import { RANK_COUNT } from "@/lib/engine/card";
import { fits, RULE_SETS } from "@/lib/engine/rules";
import { rankName } from "@/lib/messages/cards";
import { button, click, status } from "../support/table";
import { expect, test } from "./fixtures";

test("the guide needs no script, and agrees with the engine on all 169 pairs of each rule set", async ({ device }) => {
  const page = await device({ javaScriptEnabled: false });
  await page.goto("/how-to-play");
  await page.getByText("What goes on every rank").click();
  const ranks = [...Array(RANK_COUNT).keys()];
  for (const waste of ranks) {
    const cells = await page.locator("#rule-sets tbody tr").nth(waste).locator("td").allTextContents();
    const named = cells.map((cell) => ranks.filter((rank) => cell.split(" ").includes(rankName(rank))));
    expect(named).toEqual(RULE_SETS.map((rules) => ranks.filter((rank) => fits(rules, waste, rank))));
  }
});

test("the worked example can be played both ways", async ({ page }) => {
  await page.goto("/how-to-play", { waitUntil: "networkidle" });
  await click(page, "7");
  await expect(status(page)).toContainText("the run is over after one card");
  await click(page, "331211");
  await expect(status(page)).toContainText("A run of 6, all because");
  await button(page, "Start over").click();
  await expect(page.locator(".inset-table [data-place='column']")).toHaveCount(35);
});

test("the walkthrough plays, pauses and seeks", async ({ page }) => {
  await page.clock.install({ time: 1e12 });
  await page.goto("/how-to-play", { waitUntil: "networkidle" });
  await page.clock.pauseAt(1e12 + 600_000);
  const [section, time] = [page.locator("#walkthrough"), page.getByRole("slider", { name: "Time" })];

  await button(page, "Play").click();
  await page.clock.runFor(17_000);
  await expect(section).toContainText("Now nothing fits, so draw");
  await button(page, "Pause").click();
  await page.clock.runFor(10_000);
  await expect(time).toHaveValue("17");

  await button(page, "Runs").click();
  await expect(section).toContainText("A run can turn around");
  await time.press("End");
  await expect(section.locator("[data-place='column']")).toHaveCount(0);
});
