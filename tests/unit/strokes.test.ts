import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { cardsLeft, scoreOf, startPosition, stockLeft } from "@/lib/engine/position";
import { positionAfterMoves } from "@/lib/engine/replay";
import { RULE_SETS } from "@/lib/engine/rules";
import { playLongestRun } from "@/lib/solver/longest-run";
import { solve } from "@/lib/solver/solve";
import { turnsOf } from "@/lib/solver/strokes/account";
import { adviseForScore, playForScore } from "@/lib/solver/strokes/caddie";
import { weigh } from "@/lib/solver/strokes/options";
import { reviewStrokes, stepsOf } from "@/lib/solver/strokes/review";
import { viewOf } from "@/lib/solver/view";
import { exactlyValued } from "../support/fixtures";
import { scoreOnStopping, stockOf, withStock } from "../support/stock";

describe.each(RULE_SETS)("under %s rules", (rules) => {
  const startOf = (number: number) => startPosition(rules, dealLayout(BigInt(number)));
  const gameOn = (start, moves = playLongestRun(start).moves) => ({ rules, layout: formatLayout(start.layout), moves });

  test("neither advice nor a verdict changes when the unseen stock is reordered", () => {
    const orders = fc.shuffledSubarray([...Array(16).keys()], { minLength: 16 });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 1e6 }), fc.nat(), orders, (number, pick, order) => {
        const game = gameOn(startOf(number));
        const turns = turnsOf(stepsOf(game));
        const turn = pick % turns.length;
        const { index, position, played } = turns[turn];
        const stock = stockOf(position);
        const other = withStock(
          position,
          order.flatMap((at) => stock[at] ?? []),
        );
        expect(adviseForScore(viewOf(other))).toEqual(adviseForScore(viewOf(position)));

        const stopped = positionAfterMoves(other, played);
        const drawn = stock.length > 0 && cardsLeft(stopped) > 0 ? "d" : "";
        const rest = playLongestRun(positionAfterMoves(stopped, drawn)).moves;
        const [before, after] = [game, gameOn(other, game.moves.slice(0, index) + played + drawn + rest)]
          .map(reviewStrokes)
          .map(({ expected, decisions }) => [
            expected,
            decisions.slice(0, turn + 1).map((one) => ({ ...one, luck: 0 })),
          ]);
        expect(after).toEqual(before);
      }),
      { seed: 15, numRuns: 4 },
    );
  });

  test("late scores equal those of a plain expectimax", () => {
    const late = [1, 2, 3, 4, 5, 6, 7, 8]
      .flatMap((number) => turnsOf(stepsOf(gameOn(startOf(number)))))
      .filter(({ position }) => stockLeft(position) <= 4 && cardsLeft(position) <= 13);
    expect(late.length).toBeGreaterThan(10);
    for (const { position } of late) {
      const { options, exact } = weigh(viewOf(position));
      const known = new Map();
      expect([exact, options.map(({ score }) => score)]).toEqual([
        true,
        options.map(({ run }) => expect.closeTo(scoreOnStopping(positionAfterMoves(position, run), known), 2)),
      ]);
    }
  });

  test("the caddie's own game loses nothing, and a route that knows the stock gains nothing by it", () => {
    const start = startOf(7);
    const { moves, score } = playForScore(start);
    expect(scoreOf(positionAfterMoves(start, moves))).toBe(score);
    expect(reviewStrokes(gameOn(start, moves))).toMatchObject({ score, lost: 0 });

    expect(reviewStrokes(gameOn(start, solve(start).route)).lost).toBeGreaterThan(0);
  });

  test("the decisions' strokes and luck add up to the game's, and conceding counts as a choice", () => {
    const game = gameOn(startOf(9));
    const total = (review, field) => review.decisions.reduce((sum, decision) => sum + decision[field], 0);
    const whole = reviewStrokes(game);
    expect([total(whole, "lost"), whole.givenUp]).toEqual([expect.closeTo(whole.lost), 0]);
    expect(total(whole, "luck")).toBeCloseTo(whole.luck, 1);

    const conceded = reviewStrokes({ ...game, moves: "" });
    expect(conceded).toMatchObject({ score: 35, decisions: [], lost: 35 - whole.expected, luck: 0 });
  });
});

// `npm run bench -- coach` holds the larger set to the same target.
test("estimates are within 0.7 strokes of exact, on average", () => {
  const errors = exactlyValued("exact-strokes-unseen").map((exact) => ({ exact, review: reviewStrokes(exact.game) }));
  for (const field of ["expected", "lost"]) {
    const total = errors.reduce((sum, { exact, review }) => sum + Math.abs(review[field] - exact[field]), 0);
    expect(total / errors.length).toBeLessThan(0.7);
  }
});
