import { afterAll, expect, test, vi } from "vitest";
import { featOf, NO_BESTS } from "@/lib/client/feat";
import { resultOf } from "@/lib/engine/result";
import { holesOf } from "@/lib/engine/tour/holes";
import { bestRoute, losingLine, plainWin } from "../support/routes";
import { played } from "../support/saved-games";

vi.useFakeTimers({ toFake: ["Date"], now: new Date(2027, 0, 5, 12) });
afterAll(() => void vi.useRealTimers());

const hole = holesOf("wrap")[0];
const gameOf = (line: string, changes = {}) =>
  played({ layout: hole.layout, lines: [line], playedAt: Date.now(), ...changes });
const [GOLD, WIN, LOSS] = [bestRoute(hole), plainWin(hole), losingLine(hole)];
const { longestRun } = resultOf(gameOf(WIN));
const score = resultOf(gameOf(WIN)).final!.score;
const SEASONED = { ended: 9, bestScore: -16, longestRun: 35, hasWon: true, hasGold: true, latestWins: [] };
const twoDaysAgo = Date.now() - 48 * 3600_000;
const [sent, unsent] = [gameOf(WIN), gameOf(WIN)];
const winOn = (id: string, time: number) => ({ id, playedAt: new Date(time).toISOString() });

test.each([
  ["a first win", WIN, NO_BESTS, [gameOf(LOSS)], { code: "first-win" }],
  ["a win after one that the server lacks", WIN, NO_BESTS, [gameOf(WIN, { playedAt: twoDaysAgo })], null],
  ["a first loss", LOSS, NO_BESTS, [], null],
  [
    "a first gold",
    GOLD,
    { ...SEASONED, hasGold: false },
    [gameOf(WIN, { playedAt: twoDaysAgo })],
    { code: "first-gold" },
  ],
  [
    "a gold after one that the server lacks",
    GOLD,
    { ...SEASONED, hasGold: false },
    [gameOf(GOLD, { playedAt: twoDaysAgo })],
    null,
  ],
  ["a best score", WIN, { ...SEASONED, bestScore: score + 1 }, [], { code: "best-score" }],
  ["a score that only equals the best", WIN, { ...SEASONED, bestScore: score }, [], null],
  ["a best score of two games", WIN, { ...SEASONED, ended: 2, bestScore: score + 1 }, [], null],
  ["a longest run", WIN, { ...SEASONED, longestRun: longestRun - 1 }, [], { code: "longest-run" }],
  ["a run that only equals the longest", WIN, { ...SEASONED, longestRun }, [], null],
  ["a run while old games are unmeasured", WIN, { ...SEASONED, longestRun: null }, [], null],
  [
    "a win after one on the server, one here, one in both places and one the other day",
    WIN,
    { ...SEASONED, latestWins: [winOn("elsewhere", Date.now()), winOn(sent.id, Date.now()), winOn("old", twoDaysAgo)] },
    [sent, unsent],
    { code: "wins-today", wins: 4 },
  ],
  ["a loss on a day of wins", LOSS, SEASONED, [sent, unsent], null],
])("what %s added", (_, line, saved, others, feat) => {
  const game = gameOf(line);
  const result = resultOf(game);
  const ended = { game, score: result.final!.score, longestRun: result.longestRun, isGold: line === GOLD };
  expect(featOf(ended, saved, [game, ...others])).toEqual(feat);
});

test("a result that is opened again does not claim the wins that came after it", () => {
  const [earlier, later, untouched] = [gameOf(WIN), gameOf(WIN), gameOf("")];
  const featFor = (game) => featOf({ game, score, longestRun, isGold: false }, SEASONED, [untouched, later, earlier]);
  expect([featFor(earlier), featFor(later)]).toEqual([null, { code: "wins-today", wins: 2 }]);
});
