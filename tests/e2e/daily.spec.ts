import { addDays, utcDate } from "@/lib/api/calendar";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { formatDate, formatScore } from "@/lib/messages/format";
import {
  bestRoute,
  button,
  currentGame,
  currentLog,
  expectSaved,
  expectStock,
  losingLine,
  openTable,
  press,
  status,
} from "../support/table";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const today = utcDate(Date.now());
const heading = (date: string) => `Daily deal, ${formatDate(date)}`;

test("a daily is played to a rank, with a streak, a result to share and statistics", async ({ page, request }) => {
  const { deal } = await (await request.get(`/api/daily?rules=queens&date=${today}`)).json();
  const route = bestRoute(deal);
  await openTable(page, `/daily?rules=queens&date=${today}`);
  await press(page, route.slice(0, 5));

  await page.goto(`/games/${(await currentGame(page)).id}`);
  await expect(page.getByText("Review is closed while your ranked attempt")).toBeVisible();
  await page.getByRole("link", { name: "Finish the daily" }).click();
  await press(page, route.slice(5));
  await page.getByRole("link", { name: "Your rank" }).click();
  await expect(page.getByText(`You are number 1 of 1, with a score of ${formatScore(deal.best)}.`)).toBeVisible();
  await expect(page.getByRole("img", { name: /Scores of 1 ranked player.*Best.*Caddie.*You/ })).toBeVisible();
  await expect(page.getByRole("link", { name: `${formatDate(today)}, won` })).toBeVisible();
  await expect(page.locator("#results .figures")).toContainText("Streak1Best streak1");
  await button(page, "Share your result").click();
  await expect(page.getByRole("textbox")).toHaveValue(
    new RegExp(`^Golf Solitaire daily, .*\\n⛳ ${formatScore(deal.best)}, number 1 of 1\\nhttp\\S+$`),
  );
  await expectAccessible(page);

  await page.goto("/stats");
  await expect(page.locator(".figures")).toContainText("Played1Won1Won unassisted1Win rate100%");
  await expect(page.locator(".figures")).toContainText("Strokes over best0");
  await expectAccessible(page);
});

test("the daily warns once before help gives up the ranking", async ({ page }) => {
  await openTable(page, `/daily?rules=wrap&date=${today}`);
  await press(page, "d");
  for (const key of "hcur") {
    await press(page, key);
    await button(page, "Play on unaided").click();
  }
  expect(await currentLog(page)).toBe("d");

  await press(page, "u");
  await expectAccessible(page);
  await button(page, "Give it up").click();
  await press(page, "h");
  await expect(status(page)).toContainText("To win");
  await expect(page.getByText("Your game had help, so it is not ranked.")).toBeVisible();
});

test("the daily is the player's own date at both ends of the Earth", async ({ device }) => {
  const date = addDays(today, -3);
  for (const [timezoneId, expected] of [
    ["Pacific/Kiritimati", addDays(date, 1)],
    ["Etc/GMT+12", addDays(date, -1)],
  ]) {
    const page = await device({ timezoneId });
    await page.clock.setFixedTime(new Date(`${date}T11:00Z`));
    await openTable(page, "/daily?rules=wrap");
    await expect(page.getByRole("heading", { name: heading(expected) })).toBeVisible();
  }
});

test("a game played across midnight keeps its date, and the next daily is open", async ({ device }) => {
  const date = addDays(today, -1);
  const page = await device({ timezoneId: "UTC" });
  await page.clock.setFixedTime(new Date(`${date}T23:59:30Z`));
  await openTable(page, "/daily");
  await press(page, "d");
  await expect(page.locator("#results .figures")).toContainText("Next daily0:30");

  await page.clock.setFixedTime(new Date(`${today}T00:00:30Z`));
  await page.waitForURL(/date=/);
  await page.reload();
  await press(page, "d");
  await expectStock(page, 14);
  expect((await currentGame(page)).daily).toBe(date);
  await page.getByRole("link", { name: "Play today’s daily" }).click();
  await expect(page.getByRole("heading", { name: heading(today) })).toBeVisible();
  await expectStock(page, 16);

  await page.goto(`/daily?date=${addDays(today, 3)}`);
  await expect(page.getByText("has not begun anywhere yet")).toBeVisible();
});

test("an untouched daily gives way to the next at midnight", async ({ device }) => {
  const page = await device({ timezoneId: "UTC" });
  await page.clock.setFixedTime(new Date(`${addDays(today, -1)}T23:59:50Z`));
  await openTable(page, "/daily");
  await expect(page.getByRole("heading", { name: heading(addDays(today, -1)) })).toBeVisible();
  await page.clock.setFixedTime(new Date(`${today}T00:00:10Z`));
  await expect(page.getByRole("heading", { name: heading(today) })).toBeVisible();
});

test("a whole round is played across two devices, and a friend compares cards", async ({ page, device }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openTable(page, "/round?rules=wrap");
  await button(page, "Concede this hole").click();
  await button(page, "Take 35").click();
  let [table, total] = [page, 35];

  for (let hole = 2; hole <= 9; hole++) {
    if (hole === 5) {
      await press(table, "d");
      await expectSaved(table);
      table = await device({
        reducedMotion: "reduce",
        storageState: { cookies: await page.context().cookies(), origins: [] },
      });
      await openTable(table, "/round");
      await expectStock(table, 15);
      await press(table, "u");
    }
    await expect(table.locator(".deal-name")).toContainText(`Hole ${hole} of 9`);
    const game = await currentGame(table);
    await press(table, hole === 3 ? losingLine(game) : bestRoute(game));
    total += Number((await table.locator(".ending dd").first().textContent())!.replace("−", "-"));
    await table.getByText(hole < 9 ? "Next hole" : "Final card").click();
  }
  await expect(table.getByText(`Round complete: ${formatScore(total)}, which is`)).toBeVisible();
  await expect(table.getByRole("row", { name: /^Out/ }).getByRole("cell")).toHaveText([
    "45",
    /^−?\d+$/,
    formatScore(total),
    /./,
  ]);
  await expectSaved(table);
  await button(table, "Invite a friend").click();
  await expectAccessible(table);

  const friend = await device(PHONE);
  await openTable(friend, await table.getByRole("textbox").inputValue());
  await expect(friend.getByRole("columnheader", { name: "Friend 1" })).toBeVisible();
  await expect(friend.getByRole("row", { name: /^Out/ }).getByRole("cell").last()).toHaveText(formatScore(total));
});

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
  await button(page, "Move 1: mistake").click();
  await expect(page.locator("[data-pointer]")).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Stock/ }).click();
  await expect(status(page)).toContainText("Not yet");
  await page.getByRole("button", { name: /^Column 3/ }).click();
  await expect(status(page)).toContainText("Yes! It is better to play the 8 of diamonds");
  await button(page, "Show the answer").click();
  await expect(status(page)).toContainText("The caddie would play the 8 of diamonds");

  await page.getByRole("radio", { name: "The best route" }).check();
  await page.getByRole("slider").press("End");
  await expect(page.getByText("The route ends with a score of 0.")).toBeVisible();
  expect([await recorded(), await currentLog(page)]).toEqual([before, line]);
});
