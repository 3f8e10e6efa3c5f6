import type { Page } from "@playwright/test";
import { parseLayout } from "@/lib/engine/layout";
import { leftAfter } from "@/lib/engine/match";
import { scoreOf } from "@/lib/engine/position";
import { replayLog } from "@/lib/engine/replay";
import { formatScore } from "@/lib/messages/formats";
import { setLimits } from "../support/matches";
import { findPostgres, freePort, startPostgres } from "../support/postgres";
import { runGolf, siteSettings, startSite, type TestSite } from "../support/site";
import { bestRoute, button, expectStock, figure, losingLine, pile, sendKeys, status, tap } from "../support/table";
import { filledBackup } from "../support/templates";
import { expect, expectAccessible, PHONE, test as base } from "./fixtures";

/** Two servers on one PostgreSQL. Either can be killed, and started again at the same address. */
const test = base.extend<{ servers: { sites: TestSite[]; restart(index: number): Promise<void> } }>({
  baseURL: ({}, use) => use(undefined),
  servers: async ({}, use) => {
    const postgres = await startPostgres();
    const settings = async () => siteSettings({ DATABASE_URL: postgres.url, PORT: String(await freePort()) });
    const both = [await settings(), await settings()];
    expect((await runGolf(["restore", filledBackup()], both[0])).code).toBe(0);
    const sites = await Promise.all(both.map((env) => startSite(env)));
    await use({ sites, restart: async (index) => void (sites[index] = await startSite(sites[index].env)) });
    await Promise.all(sites.map((site) => site.remove()));
    postgres.remove();
  },
});

const result = (page: Page) => page.getByRole("region", { name: "Result" });
const warning = (page: Page) => page.locator(".caption [aria-live] .tip");
const rival = (page: Page, name: string) => page.locator(".rivals li", { hasText: name }).locator("strong");

/** Plays on from `done`. A draw's card is waited for, as a player must. */
async function play(page: Page, done: string, moves: string) {
  for (const run of moves.match(/\d*d|\d+/g) ?? []) {
    await page.evaluate(sendKeys, run);
    const left = String(leftAfter((done += run)).stockLeft);
    if (run.endsWith("d"))
      await page.waitForFunction((left) => document.querySelector(".board-stock-count")!.textContent === left, left);
  }
}

test.skip(!findPostgres(), "PostgreSQL is not installed");

test("three browsers play three holes across two servers, through a reload and a kill -9", async ({
  servers: { sites, restart },
  device,
}) => {
  const [ann, bo, cy] = [await device(), await device(PHONE), await device()];
  const everyone = [ann, bo, cy];

  await test.step("the host invites two guests, who join through the other server", async () => {
    await ann.goto(`${sites[0].url}/match`, { waitUntil: "networkidle" });
    await ann.getByRole("radio", { name: "Wrap" }).check();
    await ann.getByLabel("Your nickname").fill("<b>Ann</b>");
    await button(ann, "Create the match").click();
    const link = (await ann.getByLabel("Invitation link", { exact: true }).inputValue()).replace(
      sites[0].url,
      sites[1].url,
    );
    for (const [page, nickname] of [
      [bo, "Bo"],
      [cy, ""],
    ] as const) {
      await page.goto(`${link}.`, { waitUntil: "networkidle" });
      await page.getByLabel("Your nickname").fill(nickname);
      await button(page, "Join the match").click();
      await expect(page.getByText("Waiting for <b>Ann</b> to start")).toBeVisible();
    }
    await expect(ann.locator(".seats .name")).toHaveText(["<b>Ann</b>", "Bo", "Player 3"]);
    await expectAccessible(ann);
    await button(ann, "Start the match").click();
    for (const page of everyone) await expectStock(page, 16);
  });

  const [{ layouts }] = await sites[0].sql("SELECT layouts FROM matches");
  const deals = (layouts as string[]).map((layout) => ({ rules: "wrap" as const, layout }));
  const positionAfter = (hole: number, log: string) => replayLog("wrap", parseLayout(layouts[hole]), log).step.position;
  const [wins, losses] = [deals.map((deal) => bestRoute(deal)), deals.map((deal) => losingLine(deal))];
  /** The first hole's winning route, cut before and after a column play that follows a draw. */
  const cut = wins[0].search(/d\d/) + 1;
  const [opening, column] = [wins[0].slice(0, cut), wins[0][cut]];
  const cardsLeft = String(leftAfter(opening + column).cardsLeft);
  const setLimit = (seconds: number) => setLimits(sites[0], seconds);

  await test.step("a move shows to rivals on both servers, and a listener is not told of it", async () => {
    await play(bo, "", opening);
    await tap(pile(bo, column));
    for (const page of [ann, cy]) await expect(rival(page, "Bo")).toHaveText(cardsLeft);
    await expect(ann.getByRole("log")).toBeEmpty();
    await expect(status(ann)).toContainText("New deal");
    await ann.keyboard.press("s");
    await expect(status(ann)).toHaveText(new RegExp(`^Bo has ${cardsLeft} cards left. Player 3 has 35`));
    await expect(figure(bo, "Move in")).toHaveText(/^1:\d\d$/);
    await expectAccessible(bo);
  });

  await test.step("a reload resumes at the same move, where a column play can be taken back and a draw cannot", async () => {
    await bo.reload();
    await expect(figure(bo, "Cards left")).toHaveText(cardsLeft);
    await tap(button(bo, "Undo"));
    await expect(rival(ann, "Bo")).toHaveText(String(Number(cardsLeft) + 1));
    await bo.keyboard.press("u");
    await expect(status(bo)).toHaveText("In a match, a draw is final.");
  });

  await test.step("a killed server loses nothing: column plays show without it, and a draw waits for it", async () => {
    await sites[1].stop("SIGKILL");
    await tap(pile(bo, column));
    await expect(figure(bo, "Cards left")).toHaveText(cardsLeft);
    await cy.keyboard.press("d");
    await cy.keyboard.press("d");
    await expect(warning(cy)).toContainText("Connection lost");
    await expectStock(cy, 16);
    await play(ann, "", losses[0]);
    await expect(result(ann)).toContainText("Waiting for Bo and Player 3");

    await restart(1);
    await expectStock(cy, 15);
    await expect(rival(ann, "Bo")).toHaveText(cardsLeft);
    await expect(cy.getByRole("log")).toContainText(`scored ${scoreOf(positionAfter(0, losses[0]))}.`);
  });

  await test.step("the scorecard comes between holes", async () => {
    await Promise.all([play(bo, opening + column, wins[0].slice(cut + 1)), play(cy, "d", losses[0].slice(1))]);
    await expect(button(bo, "Play hole 2")).toBeVisible();
    await setLimit(30);
    await expect(warning(bo)).toContainText("Move soon");
    await expect(warning(bo)).toBeInViewport({ ratio: 1 });
    await expect(warning(bo)).toHaveCSS("background-color", "rgb(249, 209, 90)");
    await setLimit(120);
    for (const hole of [1, 2]) {
      await expect(result(bo).getByRole("heading")).toHaveText("You lead");
      await expect(result(ann).getByRole("heading")).toHaveText("Bo leads");
      await expect(result(cy)).toBeFocused();
      await Promise.all([button(ann, `Play hole ${hole + 1}`).click(), tap(button(bo, `Play hole ${hole + 1}`))]);
      await cy.keyboard.press("n");
      for (const page of everyone) await expectStock(page, 16);
      await Promise.all([play(ann, "", losses[hole]), play(bo, "", wins[hole]), play(cy, "", losses[hole])]);
    }
  });

  await test.step("the lowest total wins, every hole is a game, and anyone's play can be reviewed", async () => {
    const scoresOf = (logs: string[]) => logs.map((log, hole) => scoreOf(positionAfter(hole, log)));
    const rowOf = (name: string, scores: number[]) =>
      name + [...scores, scores.reduce((sum, score) => sum + score)].map(formatScore).join("");
    await expect(result(bo).getByRole("heading")).toHaveText("You won the match");
    await expect(result(ann).locator("tbody tr")).toHaveText([
      rowOf("Bo", scoresOf(wins)),
      rowOf("You", scoresOf(losses)),
      rowOf("Player 3", scoresOf(losses)),
    ]);
    const { games } = await (await bo.request.get(`${sites[0].url}/api/games`)).json();
    expect(games.map(({ lines }) => lines).reverse()).toEqual([
      [`${opening}${column}u${wins[0].slice(cut)}`],
      [wins[1]],
      [wins[2]],
    ]);

    await ann.getByLabel("Whose play").selectOption({ label: "Bo" });
    await ann.getByRole("radio", { name: "2", exact: true }).check();
    await expect(ann.locator(".review-headline")).toContainText(`Bo scored ${formatScore(scoresOf(wins)[1])}.`);
    await expectAccessible(ann);
  });

  await test.step("a rematch seats whoever asks, and the caddie, and goes on when its host leaves", async () => {
    await button(ann, "Rematch").click();
    await tap(button(bo, "Join the rematch"));
    await ann.getByRole("button", { name: /^The caddie/ }).click();
    await expect(bo.locator(".seats .name")).toHaveText(["<b>Ann</b>", "Bo", "The caddie"]);
    await button(ann, "Start the match").click();
    await button(ann, "Leave").click();
    await ann.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
    await expect(ann.locator(".game-row strong")).toHaveText(["You left", "Bo won"]);
    await expect(bo.getByRole("log")).toContainText("has left.");
    await expect(rival(bo, "The caddie")).not.toHaveText("35");

    await cy.goto(bo.url());
    await expect(cy.getByText("You have no seat in this match.")).toBeVisible();
  });

  await test.step("an idle player is warned, and then their hole is conceded", async () => {
    await setLimit(30);
    await expect(warning(bo)).toContainText("Move soon");
    await setLimit(0);
    await expect(result(bo).getByRole("heading")).toHaveText("Hole conceded");
  });
});
