// Every page and dialog on the narrowest phone: in the stretched pseudo-language, and with text at twice its size.
import type { Page } from "@playwright/test";
import { PAGES } from "@/components/site/pages";
import { PSEUDO_LANGUAGE } from "@/lib/messages/languages";
import { clippedOn, textsOn } from "../support/page-text";
import { currentGame, losingLine, press } from "../support/table";
import { expect, PHONE, test } from "./fixtures";

const NARROW = { ...PHONE, viewport: { width: 320, height: 568 } };
/** The names of this device, and the codes that a link takes. */
const NOT_TRANSLATED = /Chrome|Linux|strict, queens, wrap/g;

async function tour(page: Page, query: string, check: (where: string) => Promise<void>) {
  const open = (path: string) => page.goto(`${path}?${query}`, { waitUntil: "networkidle" });
  await open("/deal/53574");
  for (const opener of ["n", "?", ".site-header button >> nth=0", ".site-header button >> nth=1"]) {
    await (opener.length === 1 ? press(page, opener) : page.locator(opener).click());
    await page.locator("dialog[open]").waitFor();
    await check(opener);
    await page.keyboard.press("Escape");
  }
  await press(page, "d");
  const game = await currentGame(page);
  await press(page, losingLine(game).slice(1));
  await page.locator(".ending section").waitFor();
  await check("a loss");

  await open(`/games/${game.id}`);
  await page.locator(".strokes-chart").waitFor();
  await page.locator(".commentary button").click();
  await check("a review");
  for (const path of new Set([...PAGES.map(({ href }) => href), "/match", "/challenges", "/link", "/deal/0"])) {
    await open(path);
    await check(path);
  }
}

test("the pseudo-language shows no English and no clipped text", async ({ device }) => {
  const page = await device(NARROW);
  await tour(page, `lang=${PSEUDO_LANGUAGE}`, async (where) => {
    expect
      .soft(
        (await textsOn(page)).filter((text) => /[A-Za-z]{3}/.test(text.replace(NOT_TRANSLATED, ""))),
        where,
      )
      .toEqual([]);
    expect.soft(await clippedOn(page), where).toEqual([]);
  });
});

test("with the browser's text at 200%, nothing is lost and the table's parts keep apart", async ({ device }) => {
  const page = await device(NARROW);
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
  await tour(page, "", async (where) => expect.soft(await clippedOn(page), where).toEqual([]));
  await expect(page.locator("body")).toHaveCSS("font-size", "34px");

  await page.goto("/daily");
  await page.locator("button.board-stock").waitFor();
  for (const viewport of [NARROW.viewport, PHONE.viewport]) {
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
