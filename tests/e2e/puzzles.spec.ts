import type { Page } from "@playwright/test";
import { dealLayout } from "@/lib/engine/deal-number";
import { expectNotice } from "../support/notice";
import { referenceGame } from "../support/reference-games";
import { button, click, expectSaved, openTable, pile, press, status, tap } from "../support/table";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const LOST_GAME = referenceGame("careless", "strict", dealLayout(3n));

/** Does something that fetches a puzzle, and gives it once it is on the board. */
async function puzzleAfter(page: Page, action: () => Promise<unknown>) {
  const [response] = await Promise.all([page.waitForResponse("**/api/puzzles/next*"), action()]);
  await expect(page.getByRole("heading", { name: "Play the best run" })).toBeVisible();
  return response.json();
}

test("a lost game leads through its review to puzzles on its theme, and a guest's rating joins their account", async ({
  device,
  site,
}) => {
  const page = await device(PHONE);
  const solutionOf = async ({ id }) => (await site.sql("SELECT solution FROM puzzles WHERE id = $1", [id]))[0].solution;
  const rating = page.locator(".figures > div", { hasText: "Your rating" }).locator("dd span");
  await openTable(page, "/deal/3");
  await press(page, LOST_GAME.moves);
  await expectSaved(page);
  const reviewed = await page.request.post("/api/review", { data: LOST_GAME });
  const [{ reason }] = (await reviewed.json()).decisions.sort((a, b) => b.lost - a.lost);

  await page.getByRole("link", { name: "Review" }).click();
  const first = await puzzleAfter(page, () => page.getByRole("link", { name: "Puzzles on what cost most" }).click());
  expect(first).toMatchObject({ rules: "strict", theme: reason.code });
  await expect(page.getByLabel("Theme")).toHaveValue(reason.code);
  await expect(rating).toHaveText("1500");
  await expect(page.locator(".card[data-place=waste]:visible")).toHaveCount(1);
  await click(page, await solutionOf(first));
  await expect(page.locator(".card:not([data-card]):visible")).toHaveCount(0);
  await tap(pile(page, "d"));
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
  const afterSolving = Number(await rating.textContent());
  expect(afterSolving).toBeGreaterThan(1500);

  const second = await puzzleAfter(page, () => page.getByLabel("Theme").selectOption("other-card"));
  const solution = await solutionOf(second);
  await click(page, solution[0]);
  await button(page, "Undo").click();
  await page.context().setOffline(true);
  await button(page, "Draw now").click();
  await expectNotice(page, "The site cannot be reached.");
  await page.context().setOffline(false);
  await button(page, "Draw now").click();
  await expect(status(page)).toHaveText(/^That costs \d+\.\d strokes on average\. \w.+\.$/);
  await expect(page.locator("[data-pointer]")).toHaveCount(solution.length);
  await expectAccessible(page);
  const afterMissing = Number(await rating.textContent());
  expect(afterMissing).toBeLessThan(afterSolving);
  expect((await puzzleAfter(page, () => button(page, "Next puzzle").click())).id).not.toBe(second.id);

  const data = { name: "Ann", email: `${second.id}${Date.now()}@example.com`, password: "a long enough password" };
  await expect(await page.request.post("/api/auth/sign-up/email", { data, headers: { origin: site.url } })).toBeOK();
  await puzzleAfter(page, () => page.reload());
  await expect(rating).toHaveText(String(afterMissing));

  await page.goto("/stats");
  await expect(page.getByRole("region", { name: "Your handicap" })).toContainText(/\d\.\dProvisional: 1 of 20 games/);
  await expect(page.getByRole("link", { name: "Practise it" })).toHaveAttribute(
    "href",
    /^\/puzzles\?theme=[a-z-]+&rules=strict$/,
  );
  await expectAccessible(page);
  await page.getByRole("link", { name: "Replay your own mistakes" }).click();
  const { puzzle: own } = await (await page.request.get("/api/me/mistake")).json();
  await press(page, `${await solutionOf(own)}d`);
  await expect(page.getByRole("heading", { name: "Solved" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Review that game" })).toHaveAttribute(
    "href",
    `/games/${own.gameId}?try=first&move=${own.index + 1}`,
  );
  await button(page, "Next puzzle").click();
  await expect(status(page)).toContainText("No mistakes to replay");
});

test("a puzzle comes back until it is answered on purpose, and a choice shows where the player is looking", async ({
  device,
}) => {
  const page = await device({ ...PHONE, viewport: { width: 375, height: 667 } });
  const theme = page.getByLabel("Theme");
  await puzzleAfter(page, () => page.goto("/puzzles?theme=other-card&rules=wrap"));
  await expect(theme).toHaveValue("other-card");
  await theme.scrollIntoViewIfNeeded();
  const chosen = await puzzleAfter(page, () => theme.selectOption("kept-link"));
  await expectNotice(page, /^Now showing: .+ \(Wrap\)$/);
  await expect(page.locator(".board-frame")).toBeInViewport({ ratio: 1 });

  expect((await puzzleAfter(page, () => page.reload())).id).toBe(chosen.id);
  await page.goto("/robots.txt");
  expect((await puzzleAfter(page, () => page.goBack())).id).toBe(chosen.id);
  await expect(theme).toHaveValue("kept-link");

  // From here time passes only when the test says so, which makes each second press a quick one.
  await button(page, "Draw now").click({ trial: true });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const requests: string[] = [];
  page.on("request", (request) => request.url().includes("/api/puzzles/") && requests.push(request.method()));
  await button(page, "Draw now").evaluate((element) => element.scrollIntoView());
  await button(page, "Draw now").press("Enter");
  await expect(button(page, "Next puzzle")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.clock.runFor(500);
  await expect(button(page, "Next puzzle")).toBeEnabled();
  await expect(status(page)).toBeInViewport({ ratio: 1 });
  await puzzleAfter(page, () => page.keyboard.press("Enter"));
  await button(page, "Draw now").click({ force: true });
  await page.clock.runFor(500);
  await expect(button(page, "Draw now")).toBeEnabled();
  expect(requests).toEqual(["POST", "GET"]);
});
