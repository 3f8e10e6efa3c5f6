import { PLAIN_HOST } from "../support/browser";
import { click, currentGame, currentLog, expectSaved, expectStock, openTable, press, status } from "../support/table";
import { expect, test } from "./fixtures";

test("a run of quick moves is saved at the first pause, or after five seconds without one", async ({ page }) => {
  await page.clock.install({ time: 1e12 });
  await openTable(page, "/deal/2");
  await page.clock.pauseAt(1e12 + 600_000);
  const saves: string[] = [];
  page.on("request", (request) => request.method() === "PUT" && saves.push(request.postDataJSON().lines[0]));
  async function drawQuickly(cards: number) {
    for (let card = 0; card < cards; card++) {
      await press(page, "d");
      await page.clock.runFor(450);
    }
  }

  await drawQuickly(3);
  await page.clock.runFor(100);
  await expectSaved(page);
  expect(saves).toEqual(["ddd"]);
  await drawQuickly(13);
  await expect.poll(() => saves).toEqual(["ddd", "d".repeat(16)]);
});

test("with browser storage refused, play works and the server resumes it", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );
  await openTable(page);
  await click(page, "ddd");
  await expectSaved(page);
  await page.reload();
  await expectStock(page, 13);
});

test("play and saving work over plain HTTP under another name", async ({ page, site }) => {
  await openTable(page, site.url.replace("127.0.0.1", PLAIN_HOST));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await press(page, "h");
  await expect(status(page)).toContainText("To win");
  await click(page, "d");
  await expectSaved(page);
  expect(await site.sql("SELECT lines FROM games WHERE id = $1", [(await currentGame(page)).id])).toEqual([
    { lines: [await currentLog(page)] },
  ]);
});

test("damaged or full storage leaves the site playable", async ({ page }) => {
  await openTable(page);

  await page.evaluate(() => {
    for (const key of [...Object.keys(localStorage), "golf:1:player", "golf:1:era"])
      localStorage.setItem(key, '{"lines":');
    localStorage.setItem("golf:1:preferences", '{"hand":7,"rules":"vegas"}');
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await page.reload();
  await press(page, "dd");
  await expectStock(page, 14);
  await expectSaved(page);
});
