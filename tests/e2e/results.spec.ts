import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { holeGameId } from "@/lib/engine/round";
import { referenceGame } from "../support/reference-games";
import { bestRoute, button, expectSaved, expectStock, losingLine, openTable, press, tap } from "../support/table";
import { expect, PHONE, test } from "./fixtures";

test.use(PHONE);

const deal = { rules: "wrap", layout: formatLayout(dealLayout(2n)) } as const;
const [WIN, LOSS] = [bestRoute(deal), losingLine(deal)];
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const rows = (page: Page) => page.locator(".game-row");

/** Makes the page a guest, and gives a way to save games as another device of theirs would. */
async function asGuest(page: Page) {
  await page.request.post("/api/auth/sign-in/anonymous", { data: {} });
  return (id: string, game: object) =>
    page.request.put(`/api/games/${id}`, { data: { ...deal, ...game }, failOnStatusCode: true });
}

test("a loss can be reviewed while it is tried again, and beside the win afterwards", async ({ page }) => {
  await openTable(page, "/deal/2?rules=wrap");
  await press(page, LOSS);
  await tap(button(page, "Try again"));
  await expectStock(page, 16);
  await page.goto("/games");
  await tap(link(page, "Review the loss"));
  const lost = page.getByText(/^You scored \d+\./);
  await expect(lost).toBeVisible();

  await tap(link(page, "Open at the table"));
  await press(page, WIN);
  await tap(link(page, "Review"));
  await expect(page.getByText(/^You scored [−-]7\./)).toBeVisible();
  await tap(page.getByRole("radio", { name: /^First try/ }));
  await expect(lost).toBeVisible();
  await page.reload();
  await expect(lost).toBeVisible();
  await page.goto("/games");
  await expect(rows(page)).toHaveText([/Cards put back.*First try: lost/]);
});

test("a mistake opens the play that holds it, at its move", async ({ page }) => {
  const save = await asGuest(page);
  const { moves, ...careless } = referenceGame("careless", "strict", dealLayout(3n));
  await save(randomUUID(), { ...careless, lines: [`${moves}r${losingLine(careless)}`] });
  await page.goto("/puzzles?from=mistakes&rules=strict");
  await press(page, "d");
  await tap(link(page, "Review that game"));
  await expect(page.getByRole("radio", { name: /^First try/ })).toBeChecked();
  const move = Number(new URL(page.url()).searchParams.get("move"));
  await expect(page.getByRole("slider")).toHaveValue(String(move - 1));
});

test("My games keeps a match's scores, and lists a round once and on its own shelf", async ({ page }) => {
  const save = await asGuest(page);
  const [lost, conceded, round] = [randomUUID(), randomUUID(), holeGameId(randomUUID(), 0)];
  const match = { id: randomUUID(), hole: 1 };
  for (const hole of [1, 2])
    await save(holeGameId(round, hole), { lines: [WIN], round: { id: round, hole, course: "2-2-2-2-2-2-2-2-2" } });
  await save(conceded, { lines: ["d"], conceded: "d", match });
  await save(lost, { lines: [LOSS], match });

  await page.goto("/games");
  await expect(rows(page)).toHaveText([/over par/, /Hole conceded/, /Round at hole 3/]);
  const before = await rows(page).first().textContent();
  await tap(page.getByRole("radio", { name: "Finished", exact: true }));
  await expect(rows(page)).toHaveText([/over par/, /Hole conceded/]);
  await tap(page.getByRole("radio", { name: "Unfinished" }));
  await expect(rows(page)).toHaveText([/Round at hole 3/]);

  await openTable(page, `/play?game=${lost}`);
  await tap(button(page, "Try again"));
  await expectStock(page, 16);
  await press(page, "d");
  await expectSaved(page);
  await page.goto("/games");
  await expect(rows(page)).toHaveText([/35 cards to go/, before!, /Hole conceded/, /Round/]);

  await page.goto(`/games/${conceded}`);
  await expect(page.getByRole("region", { name: "Findings" })).toContainText(/Conceding cost about [\d.]+ strokes\./);
  await page.goto("/stats");
  await expect(page.getByRole("region", { name: "Your handicap" })).toContainText(
    "do not count: 1 conceded, 2 on cards",
  );
});

test("My games names each game as the table does, though it was played on another device", async ({ page }) => {
  const save = await asGuest(page);
  for (const query of ["&difficulty=medium", ""]) {
    const deal = await (await page.request.get(`/api/deals/random?rules=wrap${query}`)).json();
    await save(randomUUID(), { ...deal, lines: ["d"] });
  }
  const { courses } = await (await page.request.get("/api/tour?rules=wrap")).json();
  await save(randomUUID(), { ...courses[1].holes[2], lines: ["d"] });
  await page.goto("/games");
  await expect(rows(page)).toContainText([/Long River · Hole 3/, "Shuffled · Wrap", "Medium · Wrap"]);
  await tap(rows(page).last().getByRole("link"));
  await expect(page.locator(".deal-name strong")).toHaveText("Medium");
});
