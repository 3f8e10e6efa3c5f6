import type { Page } from "@playwright/test";
import { button, dealt, expectStock, openTable, press, resize, status } from "../support/table";
import { expect, PHONE, test } from "./fixtures";

const SIZES = [
  [320, 568],
  [360, 640],
  [390, 844],
  [568, 320],
  [640, 360],
  [844, 390],
  [768, 1024],
  [1024, 600],
  [1280, 720],
  [2560, 1440],
];

const boxes = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((elements) =>
      elements.map((element) => element.getBoundingClientRect().toJSON()).filter(({ width }) => width > 0),
    );

for (const preferences of [{}, { hand: "left", zoom: "large" }, { zoom: "small" }]) {
  test(`the whole table fits every screen with ${JSON.stringify(preferences)}`, async ({ page }) => {
    await page.addInitScript((text) => localStorage.setItem("golf:1:preferences", text), JSON.stringify(preferences));
    await openTable(page, "/deal/2?rules=queens");
    await press(page, "dddd");
    await expectStock(page, 12);

    for (const [width, height] of SIZES) {
      await resize(page, width, height);
      const size = `${width}×${height}`;
      const targets = await boxes(page, ".table-layout button, .site-header :is(a, button)");
      const [columns, piles] = [
        await boxes(page, "[data-place='column']"),
        await boxes(page, "[data-place='waste'], .board-back"),
      ];
      expect(columns).toHaveLength(35);

      const outside = [...targets, ...columns, ...piles].filter(
        (box) => box.left < 0 || box.top < 0 || box.right > width + 0.5 || box.bottom > height + 0.5,
      );
      expect(outside, size).toEqual([]);
      expect(
        targets.filter((box) => box.width < 31.99 || box.height < 31.99),
        size,
      ).toEqual([]);
      const overlapping = piles.filter((a) =>
        columns.some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
      );
      expect(overlapping, size).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), size).toBe(width);

      const cards = [...columns, ...piles];
      const span = (from: string, to: string) =>
        Math.max(...cards.map((box) => box[to])) - Math.min(...cards.map((box) => box[from]));
      expect(Math.max(span("left", "right") / width, span("top", "bottom") / height), size).toBeGreaterThan(0.6);
    }
  });
}

test("the tools and the caption fit the smallest screens in the device's own type", async ({ page }) => {
  await page.route("**/barlow_latin_*", (route) => route.abort());
  await openTable(page, "/daily");
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await resize(page, width, height);
    const cutOff = await page
      .locator(".toolbar, .toolbar button, .caption")
      .evaluateAll((boxes) =>
        boxes
          .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
          .map((box) => box.textContent),
      );
    expect(cutOff, `${width}×${height}`).toEqual([]);
  }
});

for (const [zoom, least] of [
  ["normal", 22],
  ["large", 36],
] as const) {
  test(`all 35 ranks are at least ${least} px and uncovered at 320 px, in ${zoom} print`, async ({ device }) => {
    const page = await device({ ...PHONE, viewport: { width: 320, height: 568 } });
    await page.addInitScript((text) => localStorage.setItem("golf:1:preferences", text), JSON.stringify({ zoom }));
    await openTable(page, "/deal/2");
    await dealt(page);
    const ranks = await page.locator("[data-place='column'] .card-rank").evaluateAll((texts: SVGTextElement[]) =>
      texts.map((text) => {
        const { a: scale, f: top } = text.getScreenCTM()!;
        const card = text.closest(".card")!;
        const coveredFrom = card.matches("[data-buried]")
          ? card.nextElementSibling!.getBoundingClientRect().top
          : Infinity;
        return {
          pixels: parseFloat(getComputedStyle(text).fontSize) * scale,
          room: coveredFrom - (top + text.y.baseVal[0].value * scale),
        };
      }),
    );
    expect(ranks).toHaveLength(35);
    expect(ranks.filter(({ pixels, room }) => pixels < least || room < 2)).toEqual([]);
  });
}

test("large print never makes the cards narrower on a phone on its side", async ({ page }) => {
  await openTable(page, "/deal/2");
  await resize(page, 844, 390);
  const cardWidth = async () => (await boxes(page, "[data-place='column']"))[0].width;
  const usual = await cardWidth();
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Large print" }).check();
  expect(await cardWidth()).toBeGreaterThanOrEqual(usual);
});

test("suits and hints do not rely on colour", async ({ page }) => {
  await openTable(page, "/deal/53574");
  await press(page, "h");
  await expect(status(page)).toHaveText("To win, play the 8 of diamonds from column 3.");
  const arrow = await page
    .locator("[data-card='8D'] .card-body")
    .evaluate((body) => getComputedStyle(body, "::after").backgroundImage);
  expect(arrow).toContain("svg");
  const shapes = await page
    .locator(".card-index-suit")
    .evaluateAll((marks) =>
      marks.map((mark) => mark.closest<HTMLElement>(".card")!.dataset.card![1] + mark.getAttribute("d")),
    );
  expect(new Set(shapes).size).toBe(4);
  expect(new Set(shapes.map((shape) => shape.slice(1))).size).toBe(4);
});
