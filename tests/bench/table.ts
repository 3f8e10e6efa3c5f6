// The table and the review in a real browser, at a phone's size. TABLE_PARTS=firstLoad,taps runs only those.
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { parseLayout } from "@/lib/engine/layout";
import { startPosition } from "@/lib/engine/position";
import { RULE_SETS } from "@/lib/engine/rules";
import { playLongestRun } from "@/lib/solver/longest-run";
import { launchOptions } from "../support/browser";
import { referenceDeals } from "../support/fixtures";
import { freePort } from "../support/postgres";
import { siteSettings, startSite } from "../support/site";
import { dealt, pile, press } from "../support/table";
import { atMost, quantile, sum, target } from "./solver/measure";
import { observe, openPhone } from "./table/phone";
import { tapRatio } from "./table/taps";

const LIGHTHOUSE_RUNS = 5;
const HINT_RUNS = 7;
const FONTS_LATE_MS = 600;

const site = await startSite(siteSettings());
const port = await freePort();
const browser = await chromium.launch({
  ...launchOptions,
  args: [...launchOptions.args, `--remote-debugging-port=${port}`],
});

const phone = () => openPhone(browser, site.url);

async function firstLoad() {
  const page = await phone();
  const scripts: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (response.request().resourceType() === "script" || response.url().includes("/words/"))
      scripts.push(response.body());
  });
  await page.goto("/", { waitUntil: "networkidle" });
  // Not until the cards rest: the first tip's arrow moves for longer than the page waits to fetch its other views.
  await pile(page, "1").waitFor();
  const bytes = sum((await Promise.all(scripts)).map((script) => gzipSync(script).length));
  atMost("First-load JavaScript for /, gzipped", bytes / 1000, " kB", 180);
  await page.close();
}

/** The main thread's processor time until the cards are out, with the build's compile hint and with it struck out. */
async function compileHint() {
  const times = { kept: [], struck: [] };
  for (let run = 0; run < HINT_RUNS; run++) {
    for (const hint of ["kept", "struck"]) {
      const page = await phone();
      await page.route("**/chunks/*.js", async (route) => {
        const script = await (await route.fetch()).text();
        const body = hint === "kept" ? script : script.replace("allFunctionsCalledOnLoad", "");
        await route.fulfill({ contentType: "text/javascript", body });
      });
      const devTools = await page.context().newCDPSession(page);
      await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
      await page.goto("/deal/1066");
      await pile(page, "1").waitFor();
      const { metrics } = await devTools.send("Performance.getMetrics");
      times[hint].push(metrics.find(({ name }) => name === "TaskDuration")!.value);
      await page.unrouteAll({ behavior: "ignoreErrors" });
      await page.close();
    }
  }
  const ratio = quantile(times.kept, 0.5) / quantile(times.struck, 0.5);
  atMost("Main thread's work to load the table, with the compile hint against without", ratio, " times", 0.95);
}

async function layoutShift() {
  for (const path of ["/", "/daily", "/round"]) {
    const page = await phone();
    await observe(page, "layout-shift");
    await page.route("**/*.woff2", (route) => setTimeout(() => route.continue(), FONTS_LATE_MS));
    await page.goto(path, { waitUntil: "networkidle" });
    await dealt(page);
    const shifts = await page.evaluate(() => window["layout-shift"].map(({ value }) => value));
    atMost(`Layout shift while ${path} loads, with its fonts late`, sum(shifts), "", 0);
    await page.close();
  }
}

async function lighthouseScores() {
  // With storage cleared, each run is a first visit.
  const flags = { port, onlyCategories: ["performance", "accessibility"], clearStorageTypes: ["all"] };
  const runs = [];
  for (let run = 0; run < LIGHTHOUSE_RUNS; run++) runs.push((await lighthouse(site.url, flags))!.lhr);
  const scores = (category: string) => runs.map(({ categories }) => Math.round(categories[category].score! * 100));
  const [performance, accessibility] = [quantile(scores("performance"), 0.5), Math.min(...scores("accessibility"))];
  target(
    `Lighthouse mobile performance: ${performance}, the median of ${scores("performance")} (at least 95)`,
    performance >= 95,
  );
  console.log(
    `        Its index of this machine's speed: ${runs.map(({ environment }) => environment.benchmarkIndex)}`,
  );
  target(`Lighthouse accessibility: ${accessibility} at the lowest (100)`, accessibility === 100);
}

async function review() {
  const [firsts, alls] = [[], []];
  for (const rules of RULE_SETS) {
    for (const { number, layout } of referenceDeals.slice(1, 4)) {
      const page = await phone();
      await page.goto(`/deal/${number}?rules=${rules}`);
      await press(page, playLongestRun(startPosition(rules, parseLayout(layout))).moves);
      await page.addInitScript(() =>
        new MutationObserver(() => {
          if (/You scored/.test(document.querySelector(".review-headline")?.textContent ?? ""))
            window.first ??= performance.now();
          if (document.querySelector("[aria-label=Findings]")) window.all ??= performance.now();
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
  await site.settled();
  const parts = {
    firstLoad,
    compileHint,
    layoutShift,
    lighthouseScores,
    taps: async () => tapRatio(await phone()),
    review,
  };
  for (const name of process.env.TABLE_PARTS?.split(",") ?? Object.keys(parts)) await parts[name]();
} finally {
  await browser.close();
  await site.remove();
}
