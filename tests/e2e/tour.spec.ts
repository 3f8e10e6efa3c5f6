import type { Page } from "@playwright/test";
import { lessonOn } from "@/lib/client/lesson";
import { holesOf } from "@/lib/engine/tour/holes";
import { linesOnServer, signIn, signUp } from "../support/account-page";
import {
  bestRoute,
  button,
  currentGame,
  losingLine,
  openTable,
  pile,
  plainWin,
  press,
  result,
  tap,
} from "../support/table";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const HOLES = holesOf("strict");
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const atHole = (page: Page, course: string, hole: number) =>
  expect(page.locator(".deal-name")).toHaveText(`${course}Strict rules · Hole ${hole}`);
const medalsOn = (page: Page) =>
  page.locator("#meadow .flag").evaluateAll((flags) => flags.map(({ dataset }) => dataset.medal));

test.use({ ...PHONE, serviceWorkers: "allow" });

test("a new guest plays the first course, partly offline, signs up, and finds it all on a second device", async ({
  page,
  context,
  device,
}) => {
  await openTable(page);
  await press(page, bestRoute(await currentGame(page)));
  await expect(result(page)).toContainText("Your first win!");
  await tap(link(page, "Start the Tour"));

  for (const move of lessonOn("strict", "missed-win")!.options[0].run) await tap(pile(page, move));
  await expect(page.getByRole("status")).toContainText("You cleared the board");
  await tap(link(page, "Play hole 1"));

  await atHole(page, "Daisy Meadow", 1);
  await tap(button(page, "Hint"));
  await tap(button(page, "Show me"));
  await button(page, "Ask the caddie").waitFor();
  await press(page, losingLine(HOLES[0]));
  await expect(result(page)).toContainText("Bronze needs 5 cards to go, or fewer.");
  await tap(button(page, "Try again"));
  await press(page, plainWin(HOLES[0]));
  await expect(result(page)).toContainText("Silver medal!");
  await expect(result(page)).toContainText("That makes 2 wins today.");
  await tap(link(page, "Next hole"));

  await atHole(page, "Daisy Meadow", 2);
  await tap(button(page, "Hint"));
  await expect(page.getByRole("dialog")).toContainText("this game earns bronze at most");
  await tap(button(page, "Show me"));
  await button(page, "Ask the caddie").waitFor();
  await press(page, bestRoute(HOLES[1]));
  await expect(result(page)).toContainText("Bronze medal!");
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

  for (let hole = 3; hole <= 9; hole++) {
    if (hole === 5) await context.setOffline(true);
    await tap(link(page, "Next hole"));
    await atHole(page, "Daisy Meadow", hole);
    await press(page, bestRoute(HOLES[hole - 1]));
    await expect(result(page)).toContainText("Gold medal!");
    await expect(result(page).getByText("Your first gold medal!")).toHaveCount(hole === 3 ? 1 : 0);
  }
  await expect(result(page)).toContainText("Course finished: the Daisy Meadow trophy is yours!");
  await tap(button(page, "Use your new card back"));
  await expect(page.locator("html")).toHaveAttribute("data-back", "meadow");
  await expect(link(page, "On to Long River")).toHaveAttribute("href", /lesson\?theme=longer-run/);
  await expectAccessible(page);

  const medals = ["silver", "bronze", ...Array(7).fill("gold")];
  await tap(link(page, "Tour map: 9 of 9 medals"));
  await page.waitForURL(/tour\?rules=strict#meadow/);
  await expect.poll(() => medalsOn(page)).toEqual(medals);
  await context.setOffline(false);
  const email = await signUp(page);
  await expect.poll(async () => (await linesOnServer(page)).length).toBe(11);

  const laptop = await device({
    serviceWorkers: "block",
    isMobile: false,
    hasTouch: false,
    viewport: { width: 1280, height: 720 },
  });
  await signIn(laptop, email);
  // Only the server's word is left to go by, as for someone with many later games.
  await laptop.route("**/api/games*", (route) => route.abort());
  const forgetGames = () =>
    laptop.evaluate(() =>
      Object.keys(localStorage).forEach((key) => key.includes(":game:") && localStorage.removeItem(key)),
    );
  await forgetGames();
  await laptop.goto("/tour");
  await expect.poll(() => medalsOn(laptop)).toEqual(medals);
  await expect(laptop.locator("#meadow")).toContainText("Trophy won");
  await expect(link(laptop, "Play Long River, hole 1")).toBeVisible();
  await button(laptop, "Settings").click();
  await expect(laptop.getByRole("radio", { name: "Daisy Meadow" })).toBeVisible();
  await expect(laptop.getByRole("radio", { name: "Long River" })).toHaveCount(0);

  // It keeps that word for when the site is out of reach, and not after a sign-out.
  await laptop.route("**/api/**", (route) => route.abort());
  await laptop.reload();
  await expect.poll(() => medalsOn(laptop)).toEqual(medals);
  await laptop.unrouteAll();
  await laptop.goto("/account");
  await button(laptop, "Sign out").click();
  await expect
    .poll(() => laptop.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("remembered"))))
    .toEqual([]);

  await page.goto("/tour");
  await tap(link(page, "Daisy Meadow, hole 1: Silver medal"));
  await atHole(page, "Daisy Meadow", 1);
  await expect(pile(page, "d")).toHaveAccessibleName(/^Stock: 16 cards/);
});

test("a lesson says why a run was worse and then shows the way, and can be played by keyboard", async ({ device }) => {
  const page = await device({ serviceWorkers: "block", viewport: { width: 320, height: 568 } });
  const { trap, options } = lessonOn("wrap", "kept-link")!;
  await page.goto("/tour?rules=wrap");
  await link(page, "Lesson: Keep a link").click();
  await expect(link(page, "Skip to hole 1")).toBeVisible();
  await press(page, trap);
  await expect(page.getByRole("status")).toContainText(/^Stopping sooner keeps the .* as a link/);
  await expect(button(page, "Show me")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, "Show me").click();
  await press(page, `${options[0].run}d`);
  await expect(page.getByRole("heading", { name: "That is the best run" })).toBeVisible();

  await page.goto("/tour/lesson?theme=king-on-waste&rules=wrap");
  await expect(page.getByRole("status")).toContainText("There is no such lesson under Wrap rules.");
});
