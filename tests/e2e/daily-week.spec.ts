import { addDays } from "@/lib/api/calendar";
import { formatDate } from "@/lib/messages/formats";
import { siteOnMovingClock } from "../support/moving-clock";
import { bestRoute, button, expectSaved, losingLine, openTable, press, status, tap } from "../support/table";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const MONDAY = "2041-03-04";

test("a player keeps a streak through dailies that grow harder, with help, a loss and a medal", async ({ device }) => {
  test.slow();
  const page = await device({ ...PHONE, timezoneId: "UTC" });
  const site = await siteOnMovingClock(MONDAY, [page]);

  const week = [
    { day: "gentle day", play: "hinted", mark: "won" },
    { day: "friendly day", play: "loss", mark: "finished" },
    { day: "even day", play: "best", mark: "gold medal" },
  ];
  const ending = page.getByRole("region", { name: "Result" });
  try {
    await openTable(page, `${site.url}/daily`);
    for (const [index, { day, play }] of week.entries()) {
      const date = addDays(MONDAY, index);
      if (index > 0) {
        // The page was left open overnight, on yesterday's ending.
        await site.setClocks(date);
        await tap(ending.getByRole("link", { name: "Play today’s daily" }));
      }
      await expect(page.getByRole("heading", { name: `Daily deal, ${formatDate(date)}` })).toBeVisible();
      await expect(page.locator("#results .lead")).toContainText(day);
      const { deal } = await (await page.request.get(`${site.url}/api/daily?date=${date}`)).json();
      if (play === "hinted") {
        await press(page, "h");
        await tap(button(page, "Give it up"));
        await expect(status(page)).toContainText("To win");
      }
      await press(page, play === "loss" ? losingLine(deal) : bestRoute(deal));
      await expectSaved(page);
      await expect(ending).toContainText(
        `Day streak${index + 1}Place${play === "hinted" ? "–" : "1 of 1"}Next daily11:`,
      );
      await expect(ending.getByText("Gold medal", { exact: true })).toHaveCount(play === "best" ? 1 : 0);

      // As a browser does that can install the site. The offer is made on the second day alone.
      await page.evaluate(() =>
        dispatchEvent(
          Object.assign(new Event("beforeinstallprompt"), { prompt: async () => (document.title = "Asked") }),
        ),
      );
      await expect(button(page, "Install")).toHaveCount(index === 1 ? 1 : 0);
      if (index === 1) {
        await tap(button(page, "Install"));
        await expect(page).toHaveTitle("Asked");
      }
    }

    await expectAccessible(page);
    await tap(button(page, "Share your result"));
    await expect(ending.getByRole("textbox")).toHaveValue(/\n🥇 .*🔥 3 days\n[⬜🟨🟩🟦⛳]{9}\n[⬜🟨🟩🟦⛳]{8}\nhttp/u);
    await expect(page.locator("#results .figures")).toContainText("Day streak3Best streak3Winning streak1");
    for (const [index, { mark }] of week.entries())
      await expect(
        page.getByRole("link", { name: `${formatDate(addDays(MONDAY, index))}, ${mark}`, exact: true }),
      ).toBeVisible();
    await expect(page.getByText("The public ranking is on trust.")).toBeVisible();
  } finally {
    await site.remove();
  }
});
