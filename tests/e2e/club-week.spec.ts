import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import { addDays } from "@/lib/api/calendar";
import { formatScore } from "@/lib/messages/formats";
import { siteOnMovingClock } from "../support/moving-clock";
import { bestRoute, button, losingLine, press, tap } from "../support/table";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const MONDAY = "2041-03-04";
const CLUB = "<b>Fore</b> & aft";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const today = (page: Page) => page.locator("section", { has: page.getByRole("button", { name: "The day before" }) });
const table = (page: Page) => page.getByRole("region", { name: "Weekly table" }).locator("tbody tr");

async function confirm(page: Page, name: string) {
  await button(page, name).click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

test("two guests keep a club through a week, and its owner runs it", async ({ device }) => {
  test.slow();
  const options = { timezoneId: "UTC" } as const;
  const ann = await device(options);
  const bea = await device({ ...PHONE, ...options, viewport: { width: 320, height: 568 }, colorScheme: "dark" });
  const site = await siteOnMovingClock(MONDAY, [ann, bea]);
  const dealOf = async (date: string) =>
    (await (await ann.request.get(`${site.url}/api/daily?date=${date}&rules=wrap`)).json()).deal;
  async function save(page: Page, deal: object, daily: string, line: string): Promise<number> {
    const data = { ...deal, daily, lines: [line] };
    return (await (await page.request.put(`${site.url}/api/games/${randomUUID()}`, { data })).json()).outcome.score;
  }

  try {
    await ann.goto(`${site.url}/clubs`);
    await expect(ann.getByText("You are not in a club yet")).toBeVisible();
    await ann.getByLabel("Club name").fill(CLUB);
    await ann.getByLabel("Wrap").check();
    await ann.getByLabel("Your nickname").fill("Ann");
    await button(ann, "Start the club").dblclick();
    await expect(ann.getByRole("heading", { level: 1 })).toHaveText(CLUB);
    const [address, invitation] = [ann.url(), await ann.getByRole("textbox", { name: "Invitation link" }).inputValue()];
    await expect(ann.getByRole("img", { name: "QR code" })).toBeVisible();

    const monday = await dealOf(MONDAY);
    const anns = [await save(ann, monday, MONDAY, bestRoute(monday))];
    await bea.goto(`${invitation}.`);
    await expect(bea.getByRole("heading", { name: CLUB })).toBeVisible();
    await bea.getByLabel("Your nickname").fill("Bea");
    await tap(button(bea, "Join the club"));
    await expect(today(bea).getByRole("listitem")).toHaveText(["AnnPlayed?", "Bea (you)Not played"]);
    await tap(link(bea, "Play today’s daily"));
    await press(bea, losingLine(monday));
    await tap(link(bea, "Your club"));
    await expect(today(bea).getByRole("listitem").first()).toHaveText(`Ann${formatScore(anns[0])}`);

    // Bea wins every other day. Ann wins on three more, and on Friday with a hint.
    const beas: number[] = [];
    for (let day = 1; day < 7; day++) {
      const date = addDays(MONDAY, day);
      await site.setClocks(date);
      const deal = await dealOf(date);
      // The page was left open overnight.
      if (day === 1) await expect(link(bea, "Play today’s daily")).toBeVisible();
      if (day < 4) anns.push(await save(ann, deal, date, bestRoute(deal)));
      if (day === 4) await save(ann, deal, date, `h${bestRoute(deal)}`);
      beas.push(await save(bea, deal, date, bestRoute(deal)));
      if (![3, 4, 6].includes(day)) continue;
      await bea.reload();
      const hers = day < 4 ? formatScore(deal.best) : day === 4 ? "With help: no score" : "Not played";
      await expect(today(bea).getByRole("listitem").filter({ hasText: "Ann" })).toHaveText(`Ann${hers}`);
    }
    const sum = (scores: number[]) => formatScore(scores.reduce((total, score) => total + score));
    const winning = sum(beas.sort((a, b) => a - b).slice(0, 5));
    await expect(table(bea).locator("th, td:nth-child(2)")).toHaveText([
      "1Bea (you)",
      winning,
      "2Ann",
      sum([...anns, 20]),
    ]);
    await expect(table(bea).first().locator("s")).toHaveCount(2);
    await tap(bea.getByText("Members and settings"));
    await expect(button(bea, "Close the club")).toHaveCount(0);
    await expectAccessible(bea);
    expect(await bea.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

    await site.setClocks(addDays(MONDAY, 7), "14:01");
    await expect(ann.locator("section", { hasText: "Past winners" }).getByRole("listitem")).toHaveText(
      `BeaWeek of 4 March 2041 · total ${winning}`,
    );
    await button(ann, "The day before").click();
    await expect(ann.getByRole("heading", { name: "Week of 4 March" })).toBeVisible();

    await ann.getByText("Members and settings").click();
    await ann.getByLabel("Club name").fill("Fairway");
    await button(ann, "Rename the club").click();
    await expect(ann.getByRole("heading", { level: 1 })).toHaveText("Fairway");
    await confirm(ann, "Remove");
    await expect(ann.getByText("Removed. The invitation link is a new one.")).toBeVisible();
    await bea.reload();
    await expect(bea.getByText("You are in no club at this address")).toBeVisible();
    await bea.goto(invitation);
    await expect(bea.getByText("has been replaced")).toBeVisible();
    await bea.goto(await ann.getByRole("textbox", { name: "Invitation link" }).inputValue());
    await tap(button(bea, "Join the club"));
    await bea.waitForURL(address);

    await ann.reload();
    await ann.getByText("Members and settings").click();
    await confirm(ann, "Make owner");
    await expect(button(ann, "Close the club")).toHaveCount(0);
    await confirm(ann, "Leave the club");
    await expect(ann.getByText("You are not in a club yet")).toBeVisible();
    await bea.reload();
    await tap(bea.getByText("Members and settings"));
    await confirm(bea, "Close the club");
    await expect(bea.getByText("You are not in a club yet")).toBeVisible();
  } finally {
    await site.remove();
  }
});
