import { addDays, utcDate } from "@/lib/api/calendar";
import { formatDate, formatScore } from "@/lib/messages/formats";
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
  result,
  status,
  tap,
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
  await expect(result(page)).toContainText("Your first gold medal!Gold medal");
  await expect(result(page).getByRole("link", { name: "Start the Tour" })).toHaveAttribute("href", /rules=queens/);
  await result(page).getByRole("link", { name: "Leaderboard" }).click();
  await expect(page.getByText(`You are number 1 of 1, with a score of ${formatScore(deal.best)}.`)).toBeVisible();
  await expect(page.getByRole("img", { name: /Scores of 1 ranked player.*Best.*Caddie.*You/ })).toBeVisible();
  await expect(page.getByRole("link", { name: `${formatDate(today)}, gold medal` })).toBeVisible();
  await expect(page.locator("#results .figures")).toContainText("Day streak1Best streak1Winning streak1");
  await button(page, "Share your result").click();
  await expect(page.getByRole("textbox")).toHaveValue(
    new RegExp(`^Golf Solitaire daily, .*\\n🥇 ${formatScore(deal.best)}, won\\n.+\\n.+\\nhttp\\S+$`),
  );
  await expectAccessible(page);

  await page.goto("/stats");
  await expect(page.getByRole("main").getByRole("heading", { level: 2 }).first()).toHaveText("What you have done");
  const done = page.getByRole("region", { name: "What you have done" });
  await expect(done).toContainText("Wins1Day streak1Medals1Trophies0");
  await expect(done.getByRole("row", { name: "Dailies 1 0 0" })).toBeVisible();
  await expect(done).toContainText(`Best score${formatScore(deal.best)}Longest run`);
  await expect(page.getByRole("region", { name: "What to work on" })).toHaveCount(1);
  const theme = page.getByRole("region", { name: "Puzzles" }).getByRole("listitem").filter({ hasText: "Keep a link" });
  await expect(theme.getByRole("link").first()).toHaveAttribute("href", "/tour/lesson?theme=kept-link&rules=queens");
  await expect(theme.getByRole("link").last()).toHaveAttribute("href", "/puzzles?theme=kept-link&rules=queens");
  await expect(page.getByRole("region", { name: "My games" }).getByRole("listitem")).toContainText(["Daily, "]);
  await expect(page.getByRole("region", { name: "Your form" })).toContainText("under par");
  const record = page.getByRole("region", { name: "Your record" });
  await expect(record).toContainText("Played1Won1Won unassisted1Won at the first try1Win rate100%");
  await expect(record).toContainText("Strokes over best possible0");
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

test("a daily promises nothing that is out of reach, and a streak that could not be fetched is not 0", async ({
  page,
  request,
}) => {
  const past = addDays(today, -5);
  await openTable(page, `/daily?rules=wrap&date=${past}`);
  await expect(page.locator("#results")).toContainText("to earn this day a catch-up medal");
  await press(page, "h");
  await expect(page.getByRole("dialog")).toContainText("bronze at most");
  await button(page, "Show me").click();
  await expect(status(page)).toContainText("To win");
  // The hint caps the first game alone, and a second on the same daily betters its medal.
  const route = bestRoute(await currentGame(page));
  for (const [moves, medal] of [
    [route, "Bronze medal"],
    [`r${route}`, "Gold medal"],
  ]) {
    await press(page, moves);
    await expectSaved(page);
    await expect(page.getByRole("region", { name: "Result" })).toContainText(`${medal}, caught up late`);
    await expect(page.getByRole("link", { name: `${formatDate(past)}, ${medal}, caught up late` })).toBeVisible();
    await expect(page.locator("#results")).toContainText("this game is practice.");
  }
  await expect(page.getByRole("main")).not.toContainText(/Your rank|will be ranked|counts for your streak/);

  const { deal } = await (await request.get(`/api/daily?rules=strict&date=${today}`)).json();
  await openTable(page, `/play?${new URLSearchParams({ rules: "strict", layout: deal.layout })}`);
  await press(page, "d");
  await expectSaved(page);
  await page.route("**/api/me/dailies*", (route) => route.abort());
  await openTable(page, `/daily?rules=strict&date=${today}`);
  await expect(page.getByText("You have played these cards in another game, so this one is not ranked.")).toBeVisible();
  await expect(page.locator("#results").getByRole("alert")).toContainText("cannot be reached");
  await expect(page.getByText("Day streak")).toHaveCount(0);
  await page.unroute("**/api/me/dailies*");
  await page.locator("#results").getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("Day streak")).toBeVisible();
  await press(page, "h");
  await expect(status(page)).toContainText("To win");
});

test("a daily that was opened but not played opens when the site cannot give it", async ({ page }) => {
  await openTable(page, "/daily?rules=wrap");
  const waste = await page.getByRole("img", { name: /^Waste/ }).getAttribute("aria-label");
  await page.route("**/api/**", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("img", { name: waste })).toBeVisible();

  // The site has never heard of this visitor.
  await press(page, losingLine(await currentGame(page)));
  await expect(page.locator(".daily-sign")).toHaveAccessibleName("Daily Played today. 1-day streak.");
});

test("a Wrap club's newcomer is one tap from its daily, and the sign is true offline and past midnight", async ({
  device,
  request,
}) => {
  const page = await device({ ...PHONE, timezoneId: "UTC" });
  const sign = page.getByRole("banner").getByRole("link", { name: /^Daily/ });
  await openTable(page, "/deal/2");
  await press(page, "d");
  await expectSaved(page);
  await expect(sign).toHaveAccessibleName("Daily Today’s deal is waiting.");

  await request.post("/api/auth/sign-in/anonymous", { data: {} });
  const { invite } = await (await request.post("/api/clubs", { data: { name: "Wrappers", rules: "wrap" } })).json();
  await expect(await page.request.post("/api/clubs/join", { data: { invite } })).toBeOK();
  await tap(sign);
  await page.waitForURL("/daily?rules=wrap");
  await expect(page.getByRole("heading", { name: heading(today) })).toBeVisible();

  await page.route("**/api/**", (route) => route.abort());
  await press(page, losingLine((await (await request.get(`/api/daily?rules=wrap&date=${today}`)).json()).deal));
  await expect(sign).toHaveAccessibleName("Daily Played today. 1-day streak.");
  await page.unrouteAll();
  await tap(result(page).getByRole("button", { name: "Play another game" }));
  await page.waitForURL("/");
  await expectStock(page, 16);
  await expect(sign).toHaveAccessibleName("Daily Played today. 1-day streak.");

  await page.route("**/api/**", (route) => route.abort());
  await page.clock.setFixedTime(new Date(`${addDays(today, 1)}T00:00:01Z`));
  await expect(sign).toHaveAccessibleName("Daily Today’s deal is waiting. 1-day streak.");
  await page.clock.setFixedTime(new Date(`${addDays(today, 2)}T00:00:01Z`));
  await expect(sign).toHaveAccessibleName("Daily Today’s deal is waiting.");
});
