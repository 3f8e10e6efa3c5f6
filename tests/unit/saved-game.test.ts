import { expect, test, vi } from "vitest";
import { isUnsent, mergeGames, newGame, toServer } from "@/lib/client/games/saved-game";
import { medalFor } from "@/lib/engine/medal";
import { referenceDeals } from "../support/fixtures";
import { bestRoute } from "../support/routes";

const game = newGame({ rules: "wrap", layout: referenceDeals[1].layout });
const WIN = bestRoute(game);
const sent = (line, elapsedMs) => ({ ...game, lines: [line], sentLines: [line], elapsedMs, sentElapsedMs: elapsedMs });

test.each([
  ["unsent", { ...sent(WIN[0], 2000), elapsedMs: 88_000 }],
  ["sent", sent(WIN[0], 88_000)],
])("time that ran on a device left on show, %s, gives way to that of the win", (_, phone) => {
  const won = sent(WIN, 14_000);
  for (const merged of [mergeGames(phone, won), mergeGames(won, phone), mergeGames(mergeGames(phone, won), phone)])
    expect([merged.elapsedMs, isUnsent(merged)]).toEqual([14_000, false]);
});

test("an unfinished game keeps its longest time", () => {
  expect(mergeGames({ ...sent("d", 2000), elapsedMs: 88_000 }, sent("dd", 14_000)).elapsedMs).toBe(88_000);
});

test("a save says how long ago it was played, whatever the clock reads", () => {
  vi.useFakeTimers({ now: 5_000_000 });
  expect([4_940_000, 9_000_000].map((playedAt) => toServer({ ...game, playedAt }).playedAgoMs)).toEqual([60_000, 0]);
  vi.useRealTimers();
});

test("medals go by par, a win and the best possible", () => {
  expect([6, 5, 1, 0, -3, -4].map((score) => medalFor(score, -4))).toEqual([
    null,
    "bronze",
    "bronze",
    "silver",
    "silver",
    "gold",
  ]);
  expect(medalFor(0, 0)).toBe("gold");
});
