import type { Page } from "@playwright/test";

/** None of these may lie on another. */
const PARTS = [
  ".site-name img",
  ".site-header button",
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

/** Words at the table that do not stand out from what is behind them. The page must have axe in it. */
export const faintOn = (page: Page) =>
  page.evaluate(async () => {
    // Axe passes no judgement over a gradient. The felt's only darkens it, so light words are at their worst without it.
    const felt = document.querySelector<HTMLElement>(".table-layout > .felt")!;
    felt.style.backgroundImage = "none";
    const { violations, incomplete } = await window.axe.run(
      { include: [".site-header", ".table-layout"], exclude: [".card"] },
      { runOnly: ["color-contrast"], resultTypes: ["violations", "incomplete"] },
    );
    felt.style.backgroundImage = "";
    const nodesOf = (rules) => rules.flatMap(({ nodes }) => nodes);
    // Black on black is, to axe, only a doubt.
    const unseen = nodesOf(incomplete).filter(({ any }) => any[0].data?.messageKey === "equalRatio");
    return [...nodesOf(violations), ...unseen].map(({ html, any }) => `${html}: ${any[0].message}`);
  });
