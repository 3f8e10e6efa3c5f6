import { button, currentLog, expectStock, openTable, pile, press, tap } from "../support/table";
import { expect, PHONE, test } from "./fixtures";

test("the stock changes side within two taps, and settings apply before any script of the app runs", async ({
  device,
}) => {
  const page = await device(PHONE);
  await openTable(page);
  const stockIsOnTheLeft = async () => (await pile(page, "d").boundingBox())!.x < 100;
  expect(await stockIsOnTheLeft()).toBe(false);
  await tap(button(page, "Settings"));
  await tap(page.getByRole("switch", { name: "Left-handed layout" }));
  await expect(page.getByRole("switch", { name: "Keyboard shortcuts" })).toHaveCount(0);
  await tap(page.getByRole("radio", { name: "Dark" }));
  await tap(page.getByRole("radio", { name: "Wine" }));
  await tap(button(page, "Close"));
  expect(await stockIsOnTheLeft()).toBe(true);

  await page.route("**/_next/**/*.js", (route) => route.abort());
  await page.reload();
  await expect(page.locator(".felt:not(footer)")).toHaveCSS("background-color", "rgb(66, 24, 35)");
});

test("sound, fullscreen, highlights and four-colour suits take effect, and Space still draws", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.notes = [];
    AudioBufferSourceNode.prototype.start = function (when) {
      window.notes.push({ seconds: this.buffer.duration, pitch: this.playbackRate.value });
      start.call(this, when);
    };
  });
  await openTable(page, "/deal/53574");
  await press(page, "3u");
  expect(await page.evaluate(() => window.notes)).toEqual([]);
  for (const name of ["Sound", "Fullscreen"]) await button(page, name).click();
  await button(page, "Settings").click();
  await expect(page.getByRole("switch", { name: "Sound" })).toBeChecked();
  for (const name of ["Highlight playable cards", "Four-colour suits"])
    await page.getByRole("switch", { name }).check();
  await page.waitForFunction(() => document.fullscreenElement);
  await button(page, "Close").click();

  const colours = await page
    .locator(".card-face")
    .evaluateAll((faces) => faces.map((face) => getComputedStyle(face).color));
  expect(new Set(colours).size).toBe(4);
  const ringed = await page
    .locator("[data-place='column'] .card-body")
    .evaluateAll((bodies) =>
      bodies
        .filter((body) => getComputedStyle(body).boxShadow.includes("255, 255, 255"))
        .map((body) => body.parentElement!.dataset.card),
    );
  expect(ringed).toEqual(["8D", "8H"]);

  await press(page, "331 ");
  await expectStock(page, 15);
  // Each card has its sound, and from a run's second card a note climbs with it.
  const [first, second, low, third, high, draw, ...rest] = await page.evaluate(() => window.notes);
  expect([second.seconds, third.seconds, high.seconds, rest]).toEqual([first.seconds, first.seconds, low.seconds, []]);
  expect(high.pitch).toBeGreaterThan(low.pitch);
  expect(draw.seconds).toBeGreaterThan(first.seconds);
});

test("the counting strip follows the draws and is not help, and what loads on demand outlasts a lost connection", async ({
  device,
}) => {
  const page = await device({ ...PHONE, viewport: { width: 320, height: 568 }, serviceWorkers: "block" });
  await openTable(page, "/deal/1");
  await page.context().setOffline(true);
  await tap(button(page, "Settings"));
  await page.context().setOffline(false);
  await tap(page.getByRole("switch", { name: "Count the unseen cards" }));
  await tap(button(page, "Close"));

  const strip = page.getByRole("img", { name: /^Unseen cards/ });
  await press(page, "d".repeat(13));
  await expect(strip).toHaveAccessibleName("Unseen cards: one 2, one 6, one 9");
  expect(await strip.evaluate((element) => element.scrollWidth)).toBe(320);
  await press(page, "ddd4");
  await expect(strip).toHaveAccessibleName("Unseen cards: none");
  await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
  expect(await currentLog(page)).toBe(`${"d".repeat(16)}4`);
});
