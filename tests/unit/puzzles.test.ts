import { expect, test } from "vitest";
import { puzzleChoiceIn, puzzlesPath } from "@/lib/client/puzzles";
import { columnCards, wasteCard } from "@/lib/engine/board-view";
import { costliestHabit, handicapOf, handicapTrend } from "@/lib/engine/handicap";
import { COLUMNS } from "@/lib/engine/layout";
import { cardsLeft, playableColumns, playColumn, type Position } from "@/lib/engine/position";
import { formatPuzzle, parsePuzzle, puzzleStart, puzzleView } from "@/lib/engine/puzzle";
import { applyMoves, positionAfterMoves, replayFrom } from "@/lib/engine/replay";
import { RULE_SETS } from "@/lib/engine/rules";
import { rate } from "@/lib/server/features/coach/ratings";
import { minePuzzles } from "@/lib/solver/strokes/puzzles";
import { scoreOnStopping } from "../support/stock";

const stopsFrom = (position: Position): Position[] => [
  position,
  ...playableColumns(position).flatMap((column) => stopsFrom(playColumn(position, column)!)),
];

test.each(RULE_SETS)("plain expectimax agrees with a sample of %s puzzles", (rules) => {
  const sample = minePuzzles(rules, 1, 60).filter(({ unseen }, index) => unseen.length <= 4 || index === 0);
  expect(sample.length).toBeGreaterThan(10);
  expect(new Set(sample.map(({ isLongest }) => isLongest)).size).toBe(2);
  for (const puzzle of sample) {
    const start = puzzleStart(parsePuzzle(formatPuzzle(puzzle)));
    const solved = positionAfterMoves(start, puzzle.solution);
    const known = new Map<string, number>();
    const others = stopsFrom(start).filter(({ heights }) => `${heights}` !== `${solved.heights}`);
    const margin = Math.min(...others.map((stop) => scoreOnStopping(stop, known))) - scoreOnStopping(solved, known);
    expect(margin).toBeGreaterThanOrEqual(0.5);
    expect(puzzle.margin).toBeCloseTo(margin, 2);
    expect(puzzle.isLongest).toBe(others.every((stop) => cardsLeft(stop) >= cardsLeft(solved)));
  }
});

test("a puzzle's board shows its own cards and no others, before its run and after", () => {
  for (const puzzle of minePuzzles("wrap", 1, 30)) {
    const start = replayFrom(puzzleStart(puzzle));
    const view = puzzleView(start.step);
    expect(COLUMNS.map((column) => columnCards(view, column))).toEqual(puzzle.columns);
    expect([wasteCard(view), view.stockLeft]).toEqual([puzzle.waste, puzzle.unseen.length]);
    for (const { cards, waste, heights, stockLeft } of [view, puzzleView(applyMoves(start, puzzle.solution).step)]) {
      expect(cards.filter((card) => card !== null).sort()).toEqual([...puzzle.columns.flat(), puzzle.waste].sort());
      expect(heights.reduce((sum, height) => sum + height, new Set(waste).size + stockLeft)).toBe(52);
    }
  }
});

test("an address names a choice of puzzles, and what it gets wrong is left open", () => {
  const choiceAt = (path: string) => puzzleChoiceIn(path.replace("/puzzles", ""), "queens");
  expect(choiceAt(puzzlesPath({ rules: "wrap", theme: "stranded" }))).toMatchObject({
    rules: "wrap",
    theme: "stranded",
  });
  expect(choiceAt(puzzlesPath({ rules: "strict", isOwn: true }))).toEqual({ rules: "strict", isOwn: true });
  expect(choiceAt("?rules=golf&theme=putting")).toEqual({ rules: "queens", isOwn: false });
  expect(choiceAt("?rules=wrap&theme=king-on-waste")).toEqual({ rules: "wrap", isOwn: false });
  expect(choiceAt("?theme=stranded")).toMatchObject({ rules: "queens", theme: "stranded" });
  expect(choiceAt("?theme=king-on-waste")).toMatchObject({ rules: "strict", theme: "king-on-waste" });
});

test("ratings follow the worked example in Glickman's description of Glicko-2", () => {
  expect(
    rate(
      { rating: 1500, deviation: 200, volatility: 0.06 },
      { rating: 1400, deviation: 30, won: true },
      { rating: 1550, deviation: 100, won: false },
      { rating: 1700, deviation: 300, won: false },
    ),
  ).toEqual({
    rating: expect.closeTo(1464.06, 1),
    deviation: expect.closeTo(151.52, 1),
    volatility: expect.closeTo(0.05999, 4),
  });
});

const games = (count: number, lost: number, stake: number) => Array(count).fill({ lost, stake, habits: {} });

test("a handicap is in strokes of an ordinary deal, and forgets all but twenty games", () => {
  expect(handicapOf(games(20, 3, 6))).toBe(3);
  expect(handicapOf(games(20, 1.5, 3))).toBeCloseTo(2.86, 2);
  expect(handicapOf(games(1, 1, 0))).toBe(2);
  const trend = handicapTrend([...games(40, 6, 6), ...games(20, 2, 6)]);
  expect([trend.length, trend[19], trend[29], trend[39]]).toEqual([40, 6, 4, 2]);
});

test("the costliest habit is by strokes, not by how often it shows", () => {
  const played = [{ stranded: 1, "set-up": 5 }, { stranded: 2 }].map((habits) => ({ lost: 6, stake: 6, habits }));
  expect(costliestHabit(played)).toEqual({ theme: "set-up", lost: 2.5, games: 1 });
  expect(costliestHabit(games(3, 0, 6))).toBeNull();
});
