import { expect, test } from "vitest";
import { WALKTHROUGH, walkthroughAt, WORKED_EXAMPLE } from "@/components/learn/lessons";
import { formatCard } from "@/lib/engine/card";
import { exposedCard, playableColumns, playColumn, type Position, scoreOf } from "@/lib/engine/position";
import { applyMoves, runLength, wastePile } from "@/lib/engine/replay";
import { CAPTIONS } from "@/lib/messages/lessons";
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
  expect(fitting(after(deadEnd))).toEqual([]);
  expect(solve(after(deadEnd)).winnable).toBe(false);
});

test("the walkthrough is a legal game of 100 seconds that reaches the best score", () => {
  expect(WALKTHROUGH.seconds).toBe(100);
  const lengths = Array.from({ length: 1001 }, (_, tenth) => wastePile(walkthroughAt(tenth / 10).step).length);
  expect(new Set(lengths).size).toBe(46);
  expect([scoreOf(walkthroughAt(100).step.position), solve(WALKTHROUGH.start.step.position).best]).toEqual([-6, -6]);
});

test("the walkthrough's captions tell the truth", () => {
  const around = (words: string) => {
    const { start, seconds } = WALKTHROUGH.scenes.find(({ caption }) => CAPTIONS[caption].includes(words))!;
    return { before: walkthroughAt(start).step.position, after: walkthroughAt(start + seconds).step };
  };
  expect(fitting(around("nothing fits").before)).toEqual([]);
  const { before: choice } = around("The 10 leads nowhere");
  expect(fitting(choice)).toEqual(["TS", "QS"]);
  expect(longestRun(playColumn(choice, 1)!)).toBeLessThan(longestRun(playColumn(choice, 3)!));
  expect(fitting(around("Only Kings").before)).toEqual(["KD", "KH"]);
  expect(runLength(around("seven cards for one draw").after)).toBe(7);
  expect(runLength(around("Eleven cards").after)).toBe(11);
});
