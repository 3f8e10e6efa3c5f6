import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dealLayout } from "@/lib/engine/deal-number";
import { lineOutcome } from "@/lib/engine/outcome";
import { cardsLeft, drawCard, playableColumns, playColumn, type Position, startPosition } from "@/lib/engine/position";
import { attemptSteps, replayLog } from "@/lib/engine/replay";
import { RULE_SETS } from "@/lib/engine/rules";
import { advise, moveChances, play, viewOf } from "@/lib/solver/caddie";
import { tightSpans } from "@/lib/solver/caddie/features";
import { playLongestRun } from "@/lib/solver/longest-run";
import { verdict } from "@/lib/solver/solve";
import { stockOf, withStock } from "../support/stock";

/** Plain expectimax on the engine's positions: the chance after each legal move. */
function trueChances(position: Position, known = new Map<string, number>()): number[] {
  function chanceAt(at: Position): number {
    if (cardsLeft(at) === 0) return 1;
    const key = `${at.heights} ${at.waste} ${stockOf(at).sort()}`;
    if (!known.has(key)) known.set(key, Math.max(0, ...trueChances(at, known)));
    return known.get(key)!;
  }
  const stock = stockOf(position);
  const draws = stock.map((card) =>
    chanceAt(drawCard(withStock(position, [card, ...stock.filter((other) => other !== card)]))!),
  );
  const plays = playableColumns(position).map((column) => chanceAt(playColumn(position, column)!));
  return draws.length === 0 ? plays : [...plays, draws.reduce((sum, chance) => sum + chance) / draws.length];
}

describe.each(RULE_SETS)("under %s rules", (rules) => {
  const games = [2n, 3n, 4n, 5n].map((number) => {
    const layout = dealLayout(number);
    const game = play(startPosition(rules, layout));
    const replay = replayLog(rules, layout, game.moves);
    return { game, replay, positions: attemptSteps(replay.step).map(({ position }) => position) };
  });

  test("a whole game is legal, finished, and made of the moves that the caddie advises", () => {
    for (const { game, replay, positions } of games) {
      expect(lineOutcome(replay)).toMatchObject({ status: game.score <= 0 ? "won" : "lost", score: game.score });
      expect(positions.map((position) => advise(viewOf(position))?.move ?? "").join("")).toBe(game.moves);
    }
  });

  test("reordering the unseen stock changes nothing", () => {
    for (const position of games[0].positions.filter((_, index) => index % 5 === 0)) {
      const stock = stockOf(position);
      const orders = fc.sample(fc.shuffledSubarray(stock, { minLength: stock.length }), { seed: 16, numRuns: 2 });
      const advice = advise(viewOf(position));
      for (const order of orders) expect(advise(viewOf(withStock(position, order)))).toEqual(advice);
    }
  });

  test("late chances equal those of a plain expectimax", () => {
    let undecided = 0;
    for (let number = 1n; number <= 80n; number++) {
      const layout = dealLayout(number);
      const { route } = verdict(startPosition(rules, layout));
      const positions = attemptSteps(replayLog(rules, layout, route ?? "").step).map(({ position }) => position);
      for (const position of positions.filter((at) => at.drawn >= 11 && cardsLeft(at) > 0 && cardsLeft(at) <= 9)) {
        const expected = trueChances(position);
        expect(moveChances(viewOf(position)).map(({ chance }) => chance)).toEqual(
          expected.map((chance) => expect.closeTo(chance, 5)),
        );
        if (expected.some((chance) => chance > 0 && chance < 1)) undecided += 1;
      }
    }
    expect(undecided).toBeGreaterThan(20);
  });

  test("no position on a winning route is given up as short of feeders", () => {
    for (let number = 1n; number <= 60n; number++) {
      const layout = dealLayout(number);
      const steps = attemptSteps(replayLog(rules, layout, verdict(startPosition(rules, layout)).route ?? "").step);
      for (const { previous } of steps.filter(({ move }) => move === "d")) {
        expect(tightSpans(viewOf(previous!.position), previous!.position.heights)).not.toBeNull();
      }
    }
  });

  test("the longest-run player takes a longest run, from the tallest column, and draws only when stuck", () => {
    const runFrom = (position: Position, column: number): number => {
      const next = playColumn(position, column)!;
      return 1 + Math.max(0, ...playableColumns(next).map((other) => runFrom(next, other)));
    };
    for (let number = 1n; number <= 30n; number++) {
      const { moves, score } = playLongestRun(startPosition(rules, dealLayout(number)));
      const replay = replayLog(rules, dealLayout(number), moves);
      const expected = attemptSteps(replay.step).map(({ position }) => {
        const [column] = playableColumns(position).sort(
          (a, b) => runFrom(position, b) - runFrom(position, a) || position.heights[b] - position.heights[a],
        );
        return column === undefined ? "d" : column + 1;
      });
      expect([`${moves}d`, score]).toEqual([expected.join(""), lineOutcome(replay).score]);
    }
  });
});

test("the caddie wins far more often than the longest-run player", () => {
  const starts = Array.from({ length: 30 }, (_, index) => startPosition("wrap", dealLayout(BigInt(index + 1))));
  const wins = (player: typeof play) => starts.filter((start) => player(start).score <= 0).length;
  expect(wins(play)).toBeGreaterThan(1.5 * wins(playLongestRun));
});
