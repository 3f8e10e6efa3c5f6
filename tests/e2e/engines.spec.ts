import { ENGINES } from "../support/engines";
import { referenceDeals } from "../support/fixtures";
import { bestRoute, sendKeys } from "../support/table";
import { expect, test } from "./fixtures";

const CLICKS = 3;

for (const { name, needs, isInstalled, start } of ENGINES) {
  test(`${name} takes a hint, reloads in mid-game, wins, and opens the review`, async ({ site }) => {
    if (!isInstalled && !process.env.CI) {
      console.warn(`${name} is not installed, so its test is skipped. It needs ${needs}.`);
      test.skip();
    }
    const route = bestRoute({ rules: "wrap", layout: referenceDeals[1].layout });
    const browser = await start();
    const textOf = (selector: string) =>
      expect.poll(() => browser.evaluate(`document.querySelector("${selector}")?.textContent ?? ""`));
    const isAtRest = () =>
      expect
        .poll(() =>
          browser.evaluate(
            `document.querySelectorAll("[data-card]").length > 0 && document.getAnimations().every((one) => one.playState !== "running")`,
          ),
        )
        .toBe(true);
    /** The last few moves are clicks, and those before them keys. */
    async function play(moves: string) {
      await browser.evaluate(`(${sendKeys})("${moves.slice(0, -CLICKS)}")`);
      for (const move of moves.slice(-CLICKS))
        await browser.click(move === "d" ? "[aria-label^='Stock']" : `[aria-label^='Column ${move}']`);
    }

    try {
      await browser.open(`${site.url}/deal/2?rules=wrap`);
      await isAtRest();
      await browser.click(".toolbar [aria-keyshortcuts='H' i]");
      await textOf("[role=status]").toMatch(/^To win, /);

      await play(route.slice(0, 12));
      await textOf(".save-indicator").toBe("Saved");
      await browser.reload();
      await isAtRest();
      await textOf(".board-stock-count").toBe(String(16 - route.slice(0, 12).replace(/\d/g, "").length));
      await play(route.slice(12));
      await textOf("[role=status]").toContain("You won");

      await textOf(".result[data-listening] a[href^='/games/']").toBe("Review");
      await isAtRest();
      await browser.click(".result a[href^='/games/']");
      await textOf(".review-headline").toMatch(/^You scored .+ Good play expects/);
      await textOf("[aria-label=Findings]").toContain("A win, and no route scores lower.");
    } finally {
      await browser.close();
    }
  });
}
