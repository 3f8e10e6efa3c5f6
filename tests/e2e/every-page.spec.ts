// Two tours of every page, dialog and ending. Loading a page costs more than checking it, so each has several checks.
import type { Page } from "@playwright/test";
import { PAGES } from "@/components/site/pages";
import { PSEUDO_LANGUAGE } from "@/lib/messages/languages";
import { referenceDeals } from "../support/fixtures";
import { clippedOn, exposedText, textsOn } from "../support/page-text";
import { bestRoute, currentGame, losingLine, press } from "../support/table";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const NARROW = { width: 320, height: 568 };
const DESKTOP = { width: 1280, height: 720 };
const DEAL = { rules: "wrap", layout: referenceDeals[1].layout } as const;
/** The names of this device, and the codes that a link takes. */
const NOT_TRANSLATED = /Chrome|Linux|strict, queens, wrap/g;

async function tour(page: Page, language: string, look: () => Promise<void>) {
  const open = (path: string) => page.goto(`${path}?rules=wrap&lang=${language}`, { waitUntil: "networkidle" });
  const check = (where: string) => test.step(where, look);

  await open("/deal/2");
  for (const opener of ["n", "?", ".site-header button >> nth=-2", ".site-header button >> nth=-1"]) {
    await (opener.length === 1 ? press(page, opener) : page.locator(opener).click());
    await page.locator("dialog[open]").waitFor();
    await check(opener);
    await page.keyboard.press("Escape");
  }
  await press(page, losingLine(DEAL));
  await page.locator(".result").waitFor();
  await check("a loss");

  await open(`/games/${(await currentGame(page)).id}`);
  await page.locator(".strokes-chart").waitFor();
  await page.locator(".commentary button").click();
  await check("a review");

  await open("/deal/2");
  await press(page, `r${"d".repeat(16)}h`);
  await page.locator(".caption [data-takes-focus]").waitFor({ state: "attached" });
  await check("a hint's way back");
  await press(page, `r${bestRoute(DEAL)}`);
  await page.locator(".result[data-outcome=perfect] h2").waitFor();
  await check("a win");

  for (const path of new Set([
    ...PAGES.map(({ href }) => href),
    "/tour/lesson",
    "/challenges",
    "/link",
    "/deal/0",
    "/nowhere",
  ])) {
    await page.goto(`${path}?lang=${language}`, { waitUntil: "networkidle" });
    await check(path);
  }
}

test("on a dark, narrow phone in the pseudo-language, nothing is English, clipped or inaccessible", async ({
  device,
}) => {
  const page = await device({ ...PHONE, viewport: NARROW, colorScheme: "dark" });
  await tour(page, PSEUDO_LANGUAGE, async () => {
    expect
      .soft((await textsOn(page)).filter((text) => /[A-Za-z]{3}/.test(text.replace(NOT_TRANSLATED, ""))))
      .toEqual([]);
    expect.soft(await clippedOn(page)).toEqual([]);
    await expectAccessible(page);
  });
});

test("nothing is clipped on a narrow screen with text at 200%, or inaccessible on a light desktop", async ({
  page,
}) => {
  const session = await page.context().newCDPSession(page);
  async function resize(viewport: typeof NARROW, scale: number) {
    await page.setViewportSize(viewport);
    await session.send("Page.setFontSizes", { fontSizes: { standard: 16 * scale, fixed: 13 * scale } });
  }
  await resize(NARROW, 2);
  await tour(page, "en", async () => {
    await expect(page.locator("body")).toHaveCSS("font-size", "34px");
    expect.soft(await clippedOn(page)).toEqual([]);
    // The API's reference never changes once it is shown.
    if (!page.url().includes("/developers")) expect.soft(await exposedText(page)).toEqual([]);
    await resize(DESKTOP, 1);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(DESKTOP.width);
    await expectAccessible(page);
    await resize(NARROW, 2);
  });
});

test("with text at 200%, the table's parts keep apart", async ({ device }) => {
  const page = await device({ ...PHONE, viewport: NARROW });
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
  await page.goto("/daily");
  await page.locator("button.board-stock").waitFor();
  for (const viewport of [NARROW, PHONE.viewport]) {
    await page.setViewportSize(viewport);
    const boxes = await page
      .locator(".site-header > *:visible, .deal-name, .scoreboard .figures, .table-cards, .toolbar button")
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    const overlaps = (a, b) =>
      a !== b && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const isOff = ({ left, right, bottom }) => left < 0 || right > viewport.width + 1 || bottom > viewport.height + 1;
    expect(boxes.filter((box) => isOff(box) || boxes.some((other) => overlaps(box, other)))).toEqual([]);
  }
});
