import type { Page } from "@playwright/test";
import { referenceDeals } from "../support/fixtures";
import { bestRoute, button, click, currentLog, expectStock, openTable, pile, press, status } from "../support/table";
import { expect, test } from "./fixtures";

async function followHint(page: Page) {
  await press(page, "h");
  await expect(status(page)).toContainText("To win");
  const move = /column (\d)/.exec((await status(page).textContent())!)?.[1] ?? "d";
  await expect(
    page.locator(`${move === "d" ? ".board-back" : "[data-place='column']"}[data-pointer='1']`),
  ).toBeVisible();
  await press(page, move);
}

test("following hints wins a deal, drawing when that is right", async ({ page }) => {
  await openTable(page, "/deal/2?rules=wrap");
  const route = bestRoute({ rules: "wrap", layout: referenceDeals[1].layout });
  const opening = route.slice(0, route.lastIndexOf("d") - 3);
  await press(page, opening);
  while (!(await status(page).textContent())!.includes("You won")) await followHint(page);
  const hinted = (await currentLog(page)).slice(opening.length);
  expect(hinted).toMatch(/^(h[1-7d])+$/);
  expect(hinted).toContain("hd");
});

test("a lost cause is named, and the hint offers the way back", async ({ page }) => {
  await openTable(page, "/deal/53574");
  await click(page, "7dd");
  await button(page, "Hint").click();
  await expect(status(page)).toHaveText("This game can no longer be won. The last chance was 3 moves ago.");
  await button(page, "Go back").click();
  await expectStock(page, 16);
  await button(page, "Hint").click();
  await expect(status(page)).toHaveText("To win, play the 8 of diamonds from column 3.");
  expect(await currentLog(page)).toBe("7ddhuuuh");
});

test("the caddie is asked from a hint's answer, or by its key", async ({ page }) => {
  await openTable(page, "/deal/53574");
  await expect(page.getByRole("button", { name: /caddie/i })).toHaveCount(0);
  await button(page, "Hint").click();
  await button(page, "Ask the caddie").click();
  await expect(status(page)).toContainText("with no peeking");
  await press(page, "d");
  await expect(status(page)).toContainText("Drew");
  await press(page, "c");
  await expect(status(page)).toContainText("with no peeking");
});

test("after a new deal, a late answer for the old one never shows", async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.name !== "hint") return postMessage.call(this, message);
      window.answerLate = () =>
        new Promise((resolve) => {
          this.addEventListener("message", ({ data }) => data.id === message.id && requestAnimationFrame(resolve));
          postMessage.call(this, message);
        });
    };
  });
  // A tip has a pointer of its own.
  await page.addInitScript(() => localStorage.setItem("golf:1:preferences", '{"tips":"off"}'));
  await openTable(page);
  await press(page, "dhn");
  await button(page, "Deal").click();
  await expectStock(page, 16);
  await page.evaluate("answerLate()");

  await expect(status(page)).toContainText("New deal");
  await expect(page.locator("[data-pointer]")).toHaveCount(0);
  await expect(button(page, "Ask the caddie")).toHaveCount(0);
  await pile(page, "d").click();
  expect(await currentLog(page)).toBe("d");
});
