import { type CDPSession, expect, type Page } from "@playwright/test";
import { MAX_STORED_GAMES } from "@/lib/client/games/library";
import { newGame } from "@/lib/client/games/saved-game";
import { COLUMNS, parseLayout } from "@/lib/engine/layout";
import { columnMove } from "@/lib/engine/move";
import { canPlay } from "@/lib/engine/position";
import { replayLog } from "@/lib/engine/replay";
import { referenceDeals } from "../../support/fixtures";
import { bestRoute, button, currentLog, dealt, pile } from "../../support/table";
import { atMost, quantile } from "../solver/measure";
import { observe } from "./phone";

const FINGER_DOWN_MS = 70;
const BETWEEN_TAPS_MS = 250;
const GAMES = 4;
const BARE_TAPS = 30;
const BARE_PAGE = `<meta name="viewport" content="width=device-width">
  <p role="status" onpointerup="this.textContent++" ontouchend="event.preventDefault()" style="height: 9em">0</p>`;
/** The browser reports no event quicker than this. */
const SHORTEST_REPORTED_MS = 16;

/** Records, for each lift, when the main thread has painted the words that follow it. They come last. */
function watchLifts() {
  const lifts = (window.lifts = []);
  addEventListener("pointerup", ({ timeStamp }) => lifts.push({ at: timeStamp }), true);
  new MutationObserver(() => {
    const lift = lifts.at(-1);
    requestAnimationFrame(() => setTimeout(() => (lift.paintedAt = performance.now())));
  }).observe(document.querySelector("[role=status]")!, { childList: true });
}

/** A regular player's browser storage is full. */
function storeOldGames(page: Page) {
  const games = referenceDeals.slice(-MAX_STORED_GAMES).map(({ layout }, index) => {
    const lines = [bestRoute({ rules: "wrap", layout })];
    return { ...newGame({ rules: "wrap", layout }), lines, sentLines: lines, playedAt: index + 2 };
  });
  return page.evaluate((games) => {
    for (const game of games) localStorage.setItem(`golf:1:game:${game.id}`, JSON.stringify(game));
  }, games);
}

/** A mis-tap, a hint and a restart, and then a win in which every tenth move is taken back and made again. */
function tapsFor(layout: string) {
  const route = bestRoute({ rules: "wrap", layout });
  const { position } = replayLog("wrap", parseLayout(layout), route.slice(0, 4)).step;
  const refused = columnMove(COLUMNS.find((column) => !canPlay(position, column))!);
  const rest = `hr${route.replace(/.{9}(.)(?=.)/g, "$&u$1")}`;
  return { taps: route.slice(0, 4) + refused + rest, log: route.slice(0, 4) + rest };
}

async function tap(page: Page, devTools: CDPSession, { x, y }: { x: number; y: number }) {
  await devTools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 20, y: y + 20 }] });
  await page.waitForTimeout(FINGER_DOWN_MS);
  await devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** The time until each tap has settled: its slowest event as the browser times it, or its last painting if that is later. */
async function timeTaps(page: Page, taps: string, boxOf: (move: string) => { x: number; y: number }) {
  const devTools = await page.context().newCDPSession(page);
  await page.evaluate(watchLifts);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (const move of taps) {
    await tap(page, devTools, boxOf(move));
    if (move === "h") await page.getByText(/^To win/).waitFor();
    await page.waitForTimeout(BETWEEN_TAPS_MS);
  }
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await page.waitForFunction(() => window.lifts.every(({ paintedAt }) => paintedAt));

  const { lifts, events } = await page.evaluate(() => ({ lifts: window.lifts, events: window["event"] }));
  expect(lifts).toHaveLength(taps.length);
  const timed = events.filter(({ interactionId }) => interactionId);
  expect(timed.length, "events that the browser timed").toBeGreaterThan(0);
  return lifts.map(({ at, paintedAt }) => {
    const own = timed.filter(({ startTime }) => Math.abs(startTime - at) < BETWEEN_TAPS_MS / 2);
    return Math.round(Math.max(SHORTEST_REPORTED_MS, paintedAt - at, ...own.map(({ duration }) => duration)));
  });
}

async function tapOutGame(page: Page, { number, layout }: { number: string; layout: string }) {
  await page.goto(`/deal/${number}?rules=wrap`, { waitUntil: "networkidle" });
  await dealt(page);
  const boxes = {};
  for (const tool of ["Undo", "Hint", "Restart"]) boxes[tool[0].toLowerCase()] = await button(page, tool).boundingBox();
  for (const move of "1234567d") boxes[move] = await pile(page, move).boundingBox();
  const { taps, log } = tapsFor(layout);
  const times = await timeTaps(page, taps, (move) => boxes[move]);
  await page.getByRole("region", { name: "Result" }).waitFor();
  expect(await currentLog(page)).toBe(log);
  return times;
}

/** What the machine and browser cost by themselves just now: the same taps, on a page that only counts them. */
async function tapOnBarePage(page: Page) {
  await page.goto("/bare");
  return timeTaps(page, "1".repeat(BARE_TAPS), () => ({ x: 50, y: 50 }));
}

/** Games and the bare page take turns, so that a spell of slowness falls on both. */
export async function tapRatio(page: Page) {
  await observe(page, "event");
  await page.route("/bare", (route) => route.fulfill({ contentType: "text/html", body: BARE_PAGE }));
  await page.goto("/how-to-play");
  await storeOldGames(page);
  const [table, bare]: number[][] = [[], []];
  for (const deal of referenceDeals.slice(0, GAMES)) {
    table.push(...(await tapOutGame(page, deal)));
    bare.push(...(await tapOnBarePage(page)));
  }
  const describe = (times: number[]) =>
    `${quantile(times, 0.95)} ms of ${times.length} taps (median ${quantile(times, 0.5)})`;
  const ratio = quantile(table, 0.95) / quantile(bare, 0.95);
  atMost("The whole table settles, against a bare page, at the 95th percentile with CPU ÷ 4", ratio, " times", 1.5);
  console.log(`        The table: ${describe(table)}. The bare page: ${describe(bare)}`);
  await page.close();
}
