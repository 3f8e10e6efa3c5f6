import { expect, test } from "vitest";
import { coachingFor } from "@/lib/client/coaching";
import { dealLayout } from "@/lib/engine/deal-number";
import { costliestHabit } from "@/lib/engine/handicap";
import { formatLayout } from "@/lib/engine/layout";
import { startPosition } from "@/lib/engine/position";
import { playLongestRun } from "@/lib/solver/longest-run";
import { studyGame } from "@/lib/solver/strokes/assess";

function statsOf(firstTrend: number[], more = {}) {
  const won = firstTrend.filter((score) => score <= 0).length;
  const scores = firstTrend.map((score) => ({ score, count: 1 }));
  return { played: scores.length, won, wonReplays: 0, wonUnassisted: won, scores, firstTrend, ...more };
}

const habit = { theme: "kept-link", lost: 1.2, games: 2 };

test.each([
  [[1, 2], {}, { code: "play-more", count: 2, of: 3 }],
  [[9], { habit }, { code: "habit", ...habit }],
  [[4, 12, 1], { habit, played: 6 }, { code: "habit", ...habit }],
  [[4, 12, 1], { played: 6 }, { code: "finish", count: 3, of: 6 }],
  [[4, 12, 0], { habit: { ...habit, lost: 0.04 } }, { code: "keep-going", count: 1, of: 3 }],
  [[0, -1, -2], { habit }, { code: "move-up", count: 3, of: 3 }],
  [[0, -1, -2], { won: 9, wonReplays: 6 }, { code: "move-up", count: 3, of: 3 }],
  [[0, -1, -2], { habit, isHardest: true }, { code: "habit", ...habit }],
  [[0, -1, -2], { wonUnassisted: 1 }, { code: "unaided", count: 2, of: 3 }],
])("after scores of %j with %j, the one piece of advice is %j", (scores, more, expected) => {
  expect(coachingFor(statsOf(scores, more), more.habit ?? null, "isHardest" in more)).toEqual(expected);
});

test("someone who always takes the longest run, and loses, is told of something else", () => {
  const games = [1n, 2n, 3n, 4n, 5n, 6n].map((deal) => {
    const { moves, score } = playLongestRun(startPosition("strict", dealLayout(deal)));
    const logs = { rules: "strict", layout: formatLayout(dealLayout(deal)), lines: [moves], conceded: null };
    return { score, ...studyGame(logs).assessment };
  });
  expect(games.filter(({ score }) => score > 3).length).toBeGreaterThan(3);
  expect(games.flatMap(({ habits }) => Object.keys(habits))).not.toContain("longer-run");
  const coaching = coachingFor(statsOf(games.map(({ score }) => score)), costliestHabit(games), false);
  expect(coaching).toMatchObject({ code: "habit", theme: expect.not.stringMatching("longer-run") });
});
