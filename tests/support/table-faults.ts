import type { Page } from "@playwright/test";

/** None of these may lie on another. */
const PARTS = [
  ".site-name img",
  ".site-header button",
  ".daily-sign",
  ".save-indicator",
  ".deal-name",
  ".scoreboard .figures > div",
  ".rivals li",
  ".counting-strip",
  ".caption p:not(.sr-only)",
  ".caption .button",
  ".result",
  ".toolbar button",
].join();
/** These lie on one another by design, and on none of the parts. */
const CARDS = ".card:not([data-hidden]) .card-body, .board-back";
/** These lie on their piles, and on nothing else. */
const LABELS = ".board-fits, .board-run, .board-names > *";

/** Parts of the table that overlap or are out of reach. Only a result may make the table longer than the screen. */
export const misplacedOn = (page: Page) =>
  page.evaluate(
    (selectors) => {
      const boxesOf = (selector: string) =>
        [...document.querySelectorAll<HTMLElement>(selector)]
          .filter((part) => part.checkVisibility({ visibilityProperty: true }))
          .map((part) => ({
            ...part.getBoundingClientRect().toJSON(),
            name: `${part.className || part.localName} “${part.textContent.slice(0, 24)}”`,
          }));
      const [parts, cards, labels] = selectors.map(boxesOf);
      const [table] = boxesOf(".table-layout");
      const floor = document.querySelector(".result") ? table.bottom : innerHeight - scrollY;
      const overlaps = (a, b) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
      const isWithin = (box, { left, right, top, bottom }) =>
        box.left > left - 1 && box.right < right + 1 && box.top > top - 1 && box.bottom < bottom + 1;
      const clashes = (boxes, others) =>
        boxes.flatMap((box, index) =>
          [...boxes.slice(index + 1), ...others]
            .filter((other) => overlaps(box, other))
            .map((other) => `${box.name} overlaps ${other.name}`),
        );
      const all = [...parts, ...cards, ...labels];
      const screen = { left: 0, right: document.documentElement.clientWidth, top: -scrollY, bottom: floor };
      return [
        ...clashes(parts, [...cards, ...labels]),
        ...clashes(labels, boxesOf("[data-place='column']")),
        ...all.filter((box) => !isWithin(box, screen)).map(({ name }) => `${name} is off the screen`),
        ...boxesOf(".result :is(a, button, textarea, h2, p, dd)")
          .filter((box) => !isWithin(box, boxesOf(".result")[0]))
          .map(({ name }) => `${name} is outside the result`),
      ];
    },
    [PARTS, CARDS, LABELS],
  );

/**
 * Words at the table with a contrast under 4.5 to 1. Axe passes no judgement on words over the felt, which is a gradient
 * and not their ancestor. Here each is painted on its ancestors' colours, and those on the felt's own.
 */
export const faintOn = (page: Page) =>
  page.evaluate(() => {
    const pixel = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
    function luminanceWith(colour: string) {
      pixel.fillStyle = colour;
      pixel.fillRect(0, 0, 1, 1);
      const [red, green, blue] = [...pixel.getImageData(0, 0, 1, 1).data]
        .map((value) => value / 255)
        .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    }
    const felt = document.querySelector(".table-layout > .felt");
    const layersUnder = (box) => (box.matches(".table-page") ? [felt] : [...layersUnder(box.parentElement), box]);

    return [...document.querySelectorAll(":is(.site-header, .table-layout) *")]
      .filter((box) => [...box.childNodes].some((node) => node instanceof Text && node.data.trim()))
      .filter((box) => box.checkVisibility() && !box.closest(".card, .sr-only, [aria-disabled=true]"))
      .flatMap((box) => {
        const ground = layersUnder(box)
          .map((layer) => luminanceWith(getComputedStyle(layer).backgroundColor))
          .at(-1);
        const ink = luminanceWith(getComputedStyle(box).color);
        const contrast = (Math.max(ground, ink) + 0.05) / (Math.min(ground, ink) + 0.05);
        return contrast < 4.5 ? `“${box.textContent}” has a contrast of ${contrast.toFixed(1)}` : [];
      });
  });
