import { referenceDeals } from "../support/fixtures";
import { exposedText } from "../support/page-text";
import { bestRoute, button, dealt, expectStock, figure, openTable, press, status } from "../support/table";
import { expect, test } from "./fixtures";

/** What Chrome's page translation does: each text node, now and later, gives way to `<font>` elements. */
function translate() {
  function sweep() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (!node.data.trim() || node.parentElement.closest("font, script, style, svg, textarea")) continue;
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    }
  }
  sweep();
  new MutationObserver(sweep).observe(document.body, { childList: true, subtree: true });
}

test("a translated table is played to a win, and goes on showing what is so", async ({ page }) => {
  const route = bestRoute({ rules: "wrap", layout: referenceDeals[1].layout });
  await page.clock.install();
  await openTable(page, "/deal/2?rules=wrap");
  await page.evaluate(translate);
  await press(page, "dd");
  await page.clock.runFor(65_000);
  await expect(figure(page, "Time")).toHaveText(/^1:\d\d$/);
  await expect(page.locator(".board-stock-count")).toHaveText("14");
  await expect(button(page, "Saved")).toBeVisible();
  await press(page, `r${route}`);
  await expect(status(page)).toContainText("You won");
  await expect(figure(page, "Moves")).toHaveText(String(route.length));
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("region", { name: "Findings" })).toContainText("A win");
  expect(await exposedText(page)).toEqual([]);
});

test("a browser's forced dark mode leaves a spade standing out from its card", async ({ device }) => {
  for (const [theme, colorScheme] of [
    ["system", "light"],
    ["light", "dark"],
  ] as const) {
    const page = await device({ colorScheme });
    await page.addInitScript((theme) => localStorage.setItem("golf:1:preferences", JSON.stringify({ theme })), theme);
    await openTable(page, "/deal/2");
    await dealt(page);
    await (await page.context().newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
    const picture = await page.locator("[data-card='6S']").screenshot();
    const inkShare = await page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.drawImage(image, 0, 0);
        const greens = canvas.getImageData(0, 0, image.width, image.height).data.filter((_, at) => at % 4 === 1);
        const paper = greens.toSorted()[greens.length >> 1];
        return greens.filter((green) => Math.abs(green - paper) > 120).length / greens.length;
      },
      [...picture],
    );
    expect(inkShare, `${theme} on a ${colorScheme} system`).toBeGreaterThan(0.08);
  }
});

test("the menu needs no popover, which Safari 16 lacks", async ({ page }) => {
  await openTable(page, "/deal/2");
  await expect(page.locator("[popover], [popovertarget]")).toHaveCount(0);
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByRole("link", { name: "Puzzles" }).click();
  await page.waitForURL("/puzzles");
});

test("a browser without WebAssembly plays, and is told why it has no hints", async ({ page, context }) => {
  await context.route("**/_next/static/**/*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `delete globalThis.WebAssembly;${await response.text()}` });
  });
  await openTable(page, "/deal/2");
  await press(page, "dh");
  await expect(status(page)).toContainText("need WebAssembly");
  await expectStock(page, 15);
});

test("a link opens with the punctuation that a chat program left on it", async ({ page }) => {
  for (const [path, rules] of [
    ["/deal/7.", "Strict"],
    ["/deal/7?rules=wrap)", "Wrap"],
  ]) {
    await openTable(page, path);
    await expect(page).toHaveTitle(new RegExp(`^Deal 7, ${rules} rules`));
    await expect(page.locator(".deal-name")).toHaveText(new RegExp(`${rules} rules · Deal 7$`));
  }
});
