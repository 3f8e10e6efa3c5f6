// The table and the review in a real browser, at a phone's size.
import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Page } from "@playwright/test";
import lighthouse from "lighthouse";
import { parseLayout } from "@/lib/engine/layout";
import { startPosition } from "@/lib/engine/position";
import { RULE_SETS } from "@/lib/engine/rules";
import { playLongestRun } from "@/lib/solver/longest-run";
import { launchOptions } from "../support/browser";
import { referenceDeals } from "../support/fixtures";
import { freePort } from "../support/postgres";
import { siteSettings, startSite } from "../support/site";
import { bestRoute, dealt, pile, press } from "../support/table";
import { atMost, quantile, target } from "./solver/measure";

const LIGHTHOUSE_RUNS = 5;
const FINGER_DOWN_MS = 70;
const BETWEEN_TAPS_MS = 250;
/** The browser reports no event quicker than this. */
const SHORTEST_REPORTED_MS = 16;

const site = await startSite(siteSettings());
const port = await freePort();
const browser = await chromium.launch({
  ...launchOptions,
  args: [...launchOptions.args, `--remote-debugging-port=${port}`],
});

const phone = (browser: Browser) =>
  browser.newPage({
    baseURL: site.url,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: "block",
  });

/** Everything of a kind that the page has recorded since it began. */
const observe = (page: Page, type: string) =>
  page.addInitScript((type) => {
    const seen = (window[type] = []);
    new PerformanceObserver((list) => seen.push(...list.getEntries().map((entry) => entry.toJSON()))).observe({
      type,
      buffered: true,
      durationThreshold: 16,
    });
  }, type);

async function firstLoad() {
  const page = await phone(browser);
  const scripts: Promise<Buffer>[] = [];
  page.on("response", (response) => response.request().resourceType() === "script" && scripts.push(response.body()));
  await observe(page, "layout-shift");
  await page.goto("/", { waitUntil: "networkidle" });
  await dealt(page);
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  atMost("First-load JavaScript for /, gzipped", bytes / 1000, " kB", 180);
  const shifts = await page.evaluate(() => window["layout-shift"]);
  atMost(
    "Layout shift while it loads",
    shifts.reduce((sum, { value }) => sum + value, 0),
    "",
    0,
  );
  await page.close();
}

async function lighthouseScores() {
  const runs = [];
  for (let run = 0; run < LIGHTHOUSE_RUNS; run++) {
    runs.push((await lighthouse(site.url, { port, onlyCategories: ["performance", "accessibility"] }))!.lhr.categories);
  }
  const scores = (category: string) => runs.map((categories) => Math.round(categories[category].score! * 100));
  const [performance, accessibility] = [quantile(scores("performance"), 0.5), Math.min(...scores("accessibility"))];
  target(
    `Lighthouse mobile performance: ${performance}, the median of ${scores("performance")} (at least 95)`,
    performance >= 95,
  );
  target(`Lighthouse accessibility: ${accessibility} at the lowest (100)`, accessibility === 100);
}

async function tapToPaint() {
  const page = await phone(browser);
  await observe(page, "event");
  const devTools = await page.context().newCDPSession(page);
  const times: number[] = [];
  for (const { number, layout } of referenceDeals.slice(0, 4)) {
    await page.goto(`/deal/${number}?rules=wrap`, { waitUntil: "networkidle" });
    await dealt(page);
    const boxes = Object.fromEntries(
      await Promise.all([..."1234567d"].map(async (move) => [move, await pile(page, move).boundingBox()])),
    );
    const route = bestRoute({ rules: "wrap", layout });
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    for (const move of route) {
      const touchPoints = [{ x: boxes[move].x + 20, y: boxes[move].y + 20 }];
      await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await page.waitForTimeout(FINGER_DOWN_MS);
      await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.waitForTimeout(BETWEEN_TAPS_MS);
    }
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await page.getByRole("region", { name: "Result" }).waitFor();
    const lifts = (await page.evaluate(() => window["event"])).filter(({ name }) => name === "pointerup");
    times.push(...[...route].map((_, tap) => lifts[tap]?.duration ?? SHORTEST_REPORTED_MS));
  }
  atMost(
    `Tap to paint, CPU ÷ 4, 95th percentile of ${times.length} (median ${quantile(times, 0.5)})`,
    quantile(times, 0.95),
    " ms",
    49,
  );
  await page.close();
}

async function review() {
  const [firsts, alls] = [[], []];
  for (const rules of RULE_SETS) {
    for (const { number, layout } of referenceDeals.slice(1, 4)) {
      const page = await phone(browser);
      await page.goto(`/deal/${number}?rules=${rules}`);
      await press(page, playLongestRun(startPosition(rules, parseLayout(layout))).moves);
      await page.addInitScript(() =>
        new MutationObserver(() => {
          const text = document.querySelector("[aria-label=Findings]")?.textContent ?? "";
          if (/Judged [1-9]|mistakes? in/.test(text)) window.first ??= performance.now();
          if (/mistakes? in/.test(text)) window.all ??= performance.now();
        }).observe(document, { subtree: true, childList: true, characterData: true }),
      );
      await page.getByRole("link", { name: "Review" }).click();
      await page.waitForFunction(() => window.all);
      firsts.push(await page.evaluate(() => window.first));
      alls.push(await page.evaluate(() => window.all));
      await page.close();
    }
  }
  atMost(`Review, first verdicts, slowest of ${firsts.length} games`, Math.max(...firsts), " ms", 1000);
  atMost(`Review, all verdicts, slowest of ${alls.length} games`, Math.max(...alls), " ms", 3000);
}

try {
  for (const measure of [firstLoad, lighthouseScores, tapToPaint, review]) await measure();
} finally {
  await browser.close();
  await site.remove();
}
