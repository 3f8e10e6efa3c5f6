import { expect, test } from "vitest";
import { WALKTHROUGH, walkthroughAt, WORKED_EXAMPLE } from "@/components/learn/lessons";
import { formatCard } from "@/lib/engine/card";
import { exposedCard, playableColumns, playColumn, type Position, scoreOf, stockLeft } from "@/lib/engine/position";
import { applyMoves, runLength, wastePile } from "@/lib/engine/replay";
import { t, texts } from "@/lib/messages/t";
import { solve } from "@/lib/solver/solve";

const longestRun = (position: Position): number =>
  Math.max(0, ...playableColumns(position).map((column) => 1 + longestRun(playColumn(position, column)!)));
const fitting = (position: Position) =>
  playableColumns(position).map((column) => formatCard(exposedCard(position, column)!));

test("in the worked example, two equal cards lead to a win and to a dead end", () => {
  const { start, longRun, deadEnd } = WORKED_EXAMPLE;
  const after = (moves: string) => applyMoves(start, moves).step.position;
  expect(fitting(after(""))).toEqual(["8D", "8H"]);
  expect([longestRun(after("")), longRun.length]).toEqual([6, 6]);
  expect(solve(after(longRun[0])).winnable).toBe(true);
  expect(
    [exposedCard(after(longRun[0]), 2), exposedCard(after(deadEnd), 6)].map((card) => formatCard(card)[0]),
  ).toEqual(["7", "5"]);
  expect(fitting(after(deadEnd))).toEqual([]);
  expect(solve(after(deadEnd)).winnable).toBe(false);
});

test("the walkthrough is a legal game of 100 seconds that reaches the best score", () => {
  expect(WALKTHROUGH.seconds).toBe(100);
  const lengths = Array.from({ length: 1001 }, (_, tenth) => wastePile(walkthroughAt(tenth / 10).step).length);
  expect(new Set(lengths).size).toBe(46);
  expect([scoreOf(walkthroughAt(100).step.position), solve(WALKTHROUGH.start.step.position).best]).toEqual([-6, -6]);
});

const bestAfter = (position: Position, columns: string) =>
  solve([...columns].reduce((at, column) => playColumn(at, +column - 1)!, position)).best;
const ranksPlayed = (step, count: number) =>
  wastePile(step)
    .slice(-count)
    .map((card) => formatCard(card)[0])
    .join("");

/** What each caption says, held to the engine and the solver. `before` and `after` bound its scene. */
const CLAIMS = {
  goal: (before) => expect(before.heights).toEqual([5, 5, 5, 5, 5, 5, 5]),
  fit: (_, after) => expect(ranksPlayed(after, 3)).toBe("676"),
  draw: (before) => expect([fitting(before), stockLeft(before)]).toEqual([[], 16]),
  choice(before, after) {
    expect([formatCard(before.waste), ...fitting(before)]).toEqual(["JS", "TS", "QS"]);
    expect([bestAfter(before, "2"), bestAfter(before, "4")]).toEqual([-6, -6]);
    expect(formatCard(exposedCard(after.position, 3)!)).toBe("QD");
  },
  beforeKing(before, after) {
    expect(fitting(before)).toContain("KD");
    expect(fitting(playColumn(before, 0)!)).toEqual([]);
    expect(ranksPlayed(after, 3)).toBe("QJQ");
  },
  onlyKings(before) {
    expect(fitting(before)).toEqual(["KD", "KH"]);
    expect([bestAfter(before, "1"), bestAfter(before, "7")]).toEqual([-6, -6]);
  },
  queens: (_, after) => expect(ranksPlayed(after, 2)).toBe("QK"),
  turn: (before, after) =>
    expect([formatCard(before.waste)[0], ranksPlayed(after, 8), runLength(after)]).toEqual(["4", "4565432A", 7]),
  level: (_, after) => expect(after.position.heights).not.toContain(0),
  digging(drawn) {
    expect([formatCard(drawn.waste), fitting(drawn), longestRun(drawn)]).toEqual(["2S", ["3D", "AH"], 9]);
    expect(bestAfter(drawn, "337165132") - bestAfter(drawn, "4")).toBe(4);
  },
  longRun(before, after) {
    expect(fitting(before).map(([rank]) => rank)).toContain("9");
    expect([ranksPlayed(after, 11), runLength(after)]).toEqual(["9876543432A", 11]);
  },
  lastCards: (before, after) => expect([scoreOf(before), runLength(after)]).toEqual([3, 3]),
  cleared: (before) => expect([stockLeft(before), scoreOf(before)]).toEqual([6, -6]),
};

test.each(WALKTHROUGH.scenes)("the caption $caption tells the truth", ({ caption, start, seconds }) => {
  const after = walkthroughAt(start + seconds - 0.01).step;
  CLAIMS[caption](walkthroughAt(start).step.position, after);
  expect(solve(after.position).best).toBe(-6);
});

test("a caption that speaks of a drawn card comes with that card, and points at the run from it", () => {
  const shown = ["queens", "turn", "digging", "longRun"].map((name) => {
    const { step, next } = walkthroughAt(WALKTHROUGH.scenes.find(({ caption }) => caption === name).start);
    return [step.move, formatCard(step.position.waste)[0], next.join("")];
  });
  expect(shown).toEqual([
    ["d", "Q", "7"],
    ["d", "4", "6774361"],
    ["d", "2", "4"],
    ["d", "8", "25617533256"],
  ]);
});

test("no caption calls a winning card a dead end", () => {
  expect(Object.keys(CLAIMS)).toEqual(Object.keys(texts("walkthrough.captions")));
  expect(t("walkthrough.captions.choice")).toContain("either can win");
});
