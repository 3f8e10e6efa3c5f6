import { expect, test } from "vitest";
import { newGame, wasSeenBefore } from "@/lib/client/games/saved-game";
import { resultOf } from "@/lib/engine/result";
import { referenceDeals } from "../support/fixtures";
import { bestRoute, losingLine } from "../support/routes";

const deal = { rules: "wrap", layout: referenceDeals[1].layout } as const;
const WIN = bestRoute(deal);
const SLOW_WIN = `d${bestRoute(deal, "d")}`;
const LOSS = losingLine(deal);
const NEAR_MISS = losingLine(deal, WIN.slice(0, 20) + "d".repeat(16 - WIN.slice(0, 20).split("d").length + 1));
const match = { id: "any", hole: 1 };

const result = (lines: string[], more = {}) => resultOf({ ...deal, lines, conceded: null, ...more });
const scoreOf = (line: string) => result([line]).outcome.score;

test("the lines that these tests play end differently", () => {
  const scores = [WIN, SLOW_WIN, NEAR_MISS, LOSS].map(scoreOf);
  expect(scores).toEqual([...new Set(scores)].sort((a, b) => a - b));
  expect(scores.map((score) => score > 0)).toEqual([false, false, true, true]);
});

test.each([
  ["a game under way", ["d"], {}, null, null, "open"],
  ["a win", [WIN], {}, WIN, WIN, "settled"],
  ["a loss", [LOSS], {}, LOSS, LOSS, "over"],
  ["a loss taken back", [`${LOSS}u`], {}, LOSS, LOSS, "open"],
  ["a loss being tried again", [`${LOSS}rd`], {}, LOSS, LOSS, "open"],
  ["a loss and then a win", [`${LOSS}r${WIN}`], {}, LOSS, WIN, "settled"],
  ["a second loss taken back", [`${LOSS}r${NEAR_MISS}u`], {}, LOSS, NEAR_MISS, "open"],
  ["a worse second loss", [`${NEAR_MISS}r${LOSS}`], {}, NEAR_MISS, LOSS, "over"],
  ["a loss on one device and a win on another", [WIN, LOSS], {}, LOSS, WIN, "settled"],
  ["two wins", [WIN, SLOW_WIN], {}, SLOW_WIN, WIN, "settled"],
  ["a loss on a device that was left", [LOSS, WIN[0]], {}, LOSS, LOSS, "open"],
  ["a conceded hole", ["dd"], { conceded: "dd" }, "dd", "dd", "settled"],
  ["a hole conceded after its loss was taken back", [`${LOSS}rd`], { conceded: `${LOSS}rd` }, LOSS, "d", "settled"],
  ["a conceded hole that another device won", [SLOW_WIN], { conceded: "d" }, "d", "d", "settled"],
  ["a match's lost hole", [LOSS], { match }, LOSS, LOSS, "settled"],
  ["a match's lost hole, tried again", [`${LOSS}r${WIN}`], { match }, LOSS, LOSS, "settled"],
])("%s has its first ending and the one that stands", (_, lines, more, first, final, state) => {
  const found = result(lines, more);
  expect([found.first?.moves ?? null, found.final?.moves ?? null]).toEqual([first, final]);
  expect([found.first?.score, found.final?.score]).toEqual(
    [first, final].map((line) => (line ? scoreOf(line) : undefined)),
  );
  expect([found.isOver, found.isSettled]).toEqual([state !== "open", state === "settled"]);
});

test("an ending says how it came about, and where in the log", () => {
  expect(result([`${LOSS}hr${WIN}`])).toMatchObject({
    first: { status: "lost", log: LOSS },
    final: { status: "won", log: `${LOSS}hr${WIN}` },
  });
  expect(result([""], { conceded: "" }).final).toMatchObject({ status: "conceded", score: 35 });
  expect(result([LOSS], { conceded: LOSS }).final).toMatchObject({ status: "lost" });
});

test.each([
  [["d"], true, undefined],
  [["h"], false, undefined],
  [["d", WIN[0]], false, undefined],
  [[`${WIN[0]}u${WIN}`], true, true],
  [[`du${WIN}`], false, false],
  [[`${LOSS}h`], true, true],
  [[`${LOSS}r${WIN}`], true, false],
  [[`${LOSS}u`, `${LOSS}r`], true, true],
  [[WIN, "d"], false, false],
])("lines %j are unaided until the first ending: %s, and until the final one: %s", (lines, first, final) => {
  expect([result(lines).isUnaided, result(lines).final?.isUnaided]).toEqual([first, final]);
});

test("the cards lie as in the best won line, or else the last, and several lines count as assisted", () => {
  expect(result([SLOW_WIN, WIN, "dd"]).outcome).toMatchObject({ score: scoreOf(WIN), assisted: true });
  expect(result([LOSS, WIN[0]]).outcome).toMatchObject({ status: "playing", cardsLeft: 34 });
  expect(result(["d"]).outcome).toMatchObject({ status: "playing", assisted: false });
});

test("cards were seen before only in an earlier game that was played, under any rules", () => {
  const at = (playedAt: number, more = {}) => ({ ...newGame(deal), lines: ["d"], playedAt, ...more });
  const game = at(5);
  const others = [at(4, { rules: "strict" }), at(6), at(4, { lines: [""] }), at(4, referenceDeals[0])];
  expect(others.map((other) => wasSeenBefore(game, [game, other]))).toEqual([true, false, false, false]);
});
