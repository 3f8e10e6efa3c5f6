import { readFileSync } from "node:fs";
import { test as base, type BrowserContext, type BrowserContextOptions, expect, type Page } from "@playwright/test";
import "../support/english";
import { startSite, type TestSite } from "../support/site";
import { atRest } from "../support/table";
import { embeddedSettings } from "../support/templates";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const MOVING = { reducedMotion: "no-preference" } as const;

function collectErrors(context: BrowserContext, errors: string[]) {
  context.on("weberror", (failure) => errors.push(String(failure.error().stack)));
  context.on("console", (message) => {
    // The browser logs every failed request, and many tests cause one on purpose.
    if (message.type() === "error" && !message.text().startsWith("Failed to load resource"))
      errors.push(message.text());
  });
}

/** Pages fetch their later parts by themselves, so a route may still be at work when its test ends. */
const stopRouting = (context: BrowserContext) =>
  Promise.allSettled([context, ...context.pages()].map((each) => each.unrouteAll({ behavior: "ignoreErrors" })));

interface Fixtures {
  errors: string[];
  /** Opens a page in another browser, with storage and cookies of its own. */
  device: (options?: BrowserContextOptions) => Promise<Page>;
}

/** Each worker has a real site on the embedded database. A stray console error fails the test. */
export const test = base.extend<Fixtures, { site: TestSite }>({
  site: [
    async ({}, use) => {
      const site = await startSite(embeddedSettings("filled"));
      await use(site);
      await site.remove();
    },
    { scope: "worker", timeout: 180_000 },
  ],
  baseURL: ({ site }, use) => use(site.url),
  errors: async ({}, use) => {
    const errors: string[] = [];
    await use(errors);
    expect(errors).toEqual([]);
  },
  context: async ({ context, errors }, use) => {
    collectErrors(context, errors);
    await use(context);
    await stopRouting(context);
  },
  device: async ({ browser, errors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      collectErrors(context, errors);
      return context.newPage();
    });
    for (const context of contexts) await stopRouting(context).then(() => context.close());
  },
});

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");
const AXE_OPTIONS = {
  runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
  resultTypes: ["violations"],
};

export async function expectAccessible(page: Page) {
  await atRest(page);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE};0`);
  const violations = await page.evaluate(async (options) => (await window.axe.run(options)).violations, AXE_OPTIONS);
  expect(
    violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map(({ html, failureSummary }) => `${html} ${failureSummary}`).join("\n")}`,
    ),
  ).toEqual([]);
}
