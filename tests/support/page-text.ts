import type { Page } from "@playwright/test";

/** All that a page shows or says, but for code and what is marked as being in another language. */
export const textsOn = (page: Page) =>
  page.evaluate(() => [
    document.title,
    ...[...document.querySelectorAll("body *")]
      .filter((element) => !element.closest("script, style, code, kbd, bdi, .card-face, body [lang], [translate=no]"))
      .flatMap((element) => [
        ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
        ...["aria-label", "aria-valuetext", "title", "alt", "placeholder"].flatMap(
          (name) => element.getAttribute(name) ?? [],
        ),
      ]),
  ]);

/** Text that runs off the screen or out of its control, or is cut off with no way to scroll to it. */
export const clippedOn = (page: Page) =>
  page.evaluate(() => {
    const screen = document.documentElement.clientWidth;
    const holderOf = (box) =>
      /absolute|fixed/.test(getComputedStyle(box).position) ? box.offsetParent : box.parentElement;
    function isClipped(node: Text) {
      const range = new Range();
      range.selectNode(node);
      const text = range.getBoundingClientRect();
      const slack = text.height / range.getClientRects().length / 3;
      for (let box = node.parentElement; box; box = holderOf(box)) {
        const { overflowX, clipPath, textOverflow } = getComputedStyle(box);
        if (clipPath !== "none" || (overflowX === "auto" && !box.matches("dialog")) || textOverflow === "ellipsis")
          return false;
        if (overflowX === "visible" && !box.matches("button, .button, .caption, .scoreboard .figures > div")) continue;
        const { left, right, top, bottom } = box.getBoundingClientRect();
        if (text.left < left - 1 || text.right > right + 1) return true;
        if (overflowX === "auto") return false;
        if (text.top < top - slack || text.bottom > bottom + slack) return true;
      }
      return text.left < -1 || text.right > screen + 1;
    }
    const clipped = [...document.querySelectorAll("body *:not(script, style, svg *, textarea)")]
      .filter((element) => element.checkVisibility({ visibilityProperty: true }))
      .flatMap((element) => [...element.childNodes])
      .filter((node) => node instanceof Text && node.data.trim() && isClipped(node))
      .map((node) => node.textContent);
    return document.documentElement.scrollWidth > screen ? [...clipped, "The page scrolls sideways."] : clipped;
  });

/** Text with a sibling is what React can neither update nor remove once it has been translated. */
export const exposedText = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("body *:not(script)")].flatMap(({ childNodes }) =>
      childNodes.length > 1 ? [...childNodes].flatMap((node) => (node instanceof Text && node.data.trim()) || []) : [],
    ),
  );
