import { expect, test } from "vitest";
import { dailyResultOf, rankingOf } from "@/lib/client/daily";
import { newGame } from "@/lib/client/games/saved-game";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { shareDaily } from "@/lib/messages/daily";
import { endingHeadline, endingSummary } from "@/lib/messages/ending";
import { losingLine } from "../support/routes";

test.each([
  [-6, -6, "win", "A perfect win!", "You won with 6 cards to spare, which scores −6. Nobody could do better."],
  [-1, -6, "win", "You won!", "You won with 1 card to spare, which scores −1. Lower is better."],
  [0, -6, "score", "You won!", "You won with no card to spare, which scores 0. That is 5 under par."],
  [2, -6, "win", "No moves left", "2 cards to go, which scores 2. Lower is better."],
  [2, -6, "score", "No moves left", "2 cards to go, which scores 2. That is 3 under par."],
  [5, -6, "score", "No moves left", "5 cards to go, which scores 5. That is even with par."],
  [2, 2, "win", "No moves left", "2 cards to go, which scores 2. This deal cannot be won. Nobody could do better."],
])("a score of %i, where the best is %i and the goal a %s, is headed %j", (score, best, goal, headline, summary) => {
  expect([endingHeadline(score, best), endingSummary(score, best, score, goal)]).toEqual([headline, summary]);
});

const WIN = "41d4641d7d6774361d352d72dd4d2d25617533256d315";
const date = "2027-03-01";
const daily = (lines, sentLines = lines) => ({
  ...newGame({ rules: "strict", layout: formatLayout(dealLayout(1066n)), daily: date }),
  id: "mine",
  lines,
  sentLines,
});
const board = (more = {}) => ({
  players: 0,
  scores: [],
  best: -6,
  you: null,
  attempt: null,
  previewed: false,
  ...more,
});

test.each([
  ["open", daily(["d"]), board(), true],
  ["open", daily(["d"]), undefined, true],
  ["unsent", daily([WIN], ["41"]), undefined, true],
  ["assisted", daily(["h"], []), board(), true],
  ["diverged", daily(["d", "4"]), board(), true],
  ["previewed", daily([""]), board({ previewed: true }), true],
  ["late", daily(["d"]), board({ attempt: { gameId: "mine", state: "open" } }), false],
  ["late", daily([WIN], []), undefined, false],
  ["begun-elsewhere", daily(["d"]), board({ attempt: { gameId: "other", state: "open" } }), true],
  ["unknown", daily([WIN]), undefined, true],
  ["unknown", daily([WIN]), undefined, false],
  ["unknown", daily([WIN]), board({ attempt: { gameId: "mine", state: "open" } }), true],
  ["begun-elsewhere", daily([WIN]), board({ you: { rank: 1, score: 0 }, attempt: { gameId: "other" } }), true],
  ["late", daily([WIN]), board({ attempt: { gameId: "other", state: "late" } }), false],
  ["voided", daily([WIN]), board({ attempt: { gameId: "mine", state: "voided" } }), true],
])("a daily's standing is %s only when that is so", (code, game, leaderboard, isInTime) => {
  expect(rankingOf(game, leaderboard, isInTime).code).toBe(code);
});

test("a ranked score has a medal, and a place among the others", () => {
  const scores = [-6, 0, 9].map((score, index) => ({ score, count: index + 1 }));
  expect(rankingOf(daily([WIN]), board({ players: 6, scores, you: { rank: 2, score: 0 } }), false)).toMatchObject({
    medal: "silver",
    isTied: true,
    beaten: 3 / 5,
  });
});

test("a share shows the runs between draws, and no card", () => {
  const result = { date, rules: "strict", score: -6, medal: "gold", how: null, streak: 3, link: "link" } as const;
  expect(shareDaily({ ...result, shape: dailyResultOf(daily([WIN])).shape }).split("\n")).toEqual([
    "Golf Solitaire daily, 1 March 2027 (Strict)",
    "🥇 −6, won · 🔥 3 days",
    "🟩🟩🟨🟦🟩🟩⬜🟨🟨",
    "🟦🟩⛳⛳⛳⛳⛳⛳",
    "link",
  ]);
});

test("a daily that is won at the second try is shared as its first, score and squares alike", () => {
  const loss = losingLine(daily([""]));
  expect(dailyResultOf(daily([`${loss}r${WIN}`]))).toEqual(dailyResultOf(daily([loss])));
  expect(dailyResultOf(daily([`dr${WIN}`]))).toEqual({ ...dailyResultOf(daily([WIN])), score: -6, isAssisted: true });
});
