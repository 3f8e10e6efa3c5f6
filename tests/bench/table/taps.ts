import { readFileSync } from "node:fs";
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
const GAMES = Number(process.env.TAP_GAMES ?? 3);
// From the root, so that the path also holds in the benchmark's bundle.
const LEAST_BOARD = new URL("../../tests/bench/table/least-board.html", import.meta.url);
const REFUSED_AT = 4;
const APART = { h: "Hint", r: "Restart" };
/** The browser reports no event quicker than this. */
const SHORTEST_REPORTED_MS = 16;

/** Records, for each lift, when the main thread has painted the words that follow it. They come last. */
function watchLifts() {
  const lifts = (window.lifts = []);
  addEventListener("pointerup", ({ timeStamp }) => lifts.push({ at: timeStamp }), true);
  new MutationObserver(() => {
    const lift = lifts.at(-1);
    requestAnimationFrame(() => setTimeout(() => (lift.paintedAt = performance.now())));
  }).observe(document.querySelector("[role=status]")!, { childList: true, characterData: true, subtree: true });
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
  const { position } = replayLog("wrap", parseLayout(layout), route.slice(0, REFUSED_AT)).step;
  const refused = columnMove(COLUMNS.find((column) => !canPlay(position, column))!);
  const rest = `hr${route.replace(/.{9}(.)(?=.)/g, "$&u$1")}`;
  return { route, taps: route.slice(0, REFUSED_AT) + refused + rest, log: route.slice(0, REFUSED_AT) + rest };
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
  const kindOf = (index: number) =>
    index === taps.length - 1
      ? "The winning move"
      : index === REFUSED_AT
        ? "A refusal"
        : (APART[taps[index]] ?? "move");
  return times.map((ms, index) => ({ kind: kindOf(index), ms }));
}

/** The same plays and draws, on the cheapest board that can be made. */
async function tapOnLeastBoard(page: Page, { layout }: { layout: string }) {
  await page.goto("/least");
  const boxOf = (move: string) => (move === "d" ? { x: 270, y: 600 } : { x: 55.7 * (Number(move) - 1), y: 200 });
  return timeTaps(page, tapsFor(layout).route, boxOf);
}

/** The two boards take turns, so that a spell of slowness falls on both. Sound and vibration are on. */
export async function tapRatio(page: Page) {
  await observe(page, "event");
  await page.route("/least", (route) => route.fulfill({ contentType: "text/html", body: readFileSync(LEAST_BOARD) }));
  await page.goto("/how-to-play");
  await storeOldGames(page);
  await page.evaluate(() => localStorage.setItem("golf:1:preferences", '{"sound":"on","buzz":"on"}'));
  const taps: { kind: string; ms: number }[] = [];
  const least: number[] = [];
  for (const deal of referenceDeals.slice(0, GAMES)) {
    taps.push(...(await tapOutGame(page, deal)));
    least.push(...(await tapOnLeastBoard(page, deal)));
  }
  const timesOf = (wanted: string) => taps.flatMap(({ kind, ms }) => (kind === wanted ? ms : []));
  for (const [name, share, limit] of [
    ["median", 0.5, 1.25],
    ["95th percentile", 0.95, 1.35],
  ] as const) {
    const [ours, yardstick] = [quantile(timesOf("move"), share), quantile(least, share)];
    const label = `A play, draw or undo with CPU ÷ 4, ${name} of ${timesOf("move").length}: ${ours} ms against ${yardstick}`;
    atMost(label, ours / yardstick, " times", limit);
  }
  for (const kind of ["Hint", "The winning move", "Restart", "A refusal"])
    console.log(`        ${kind}: ${timesOf(kind).join(", ")} ms`);
  await page.close();
}
