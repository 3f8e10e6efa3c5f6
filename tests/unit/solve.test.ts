import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cardOf, DECK_SIZE, RANK_COUNT } from "@/lib/engine/card";
import { COLUMNS, layoutOf, parseLayout } from "@/lib/engine/layout";
import { drawCard, playColumn, type Position, scoreOf, startPosition, statusOf } from "@/lib/engine/position";
import { positionAfterMoves } from "@/lib/engine/replay";
import { fits, RULE_SETS } from "@/lib/engine/rules";
import { solve, verdict } from "@/lib/solver/solve";
import { referenceDeals } from "../support/fixtures";

const DECK = Array.from({ length: DECK_SIZE }, (_, card) => card);

function expectBest(position: Position, best: number) {
  const winnable = best <= 0;
  const solution = solve(position);
  expect(solution).toMatchObject({ winnable, best });
  const end = positionAfterMoves(position, solution.route);
  expect([statusOf(end), scoreOf(end)]).toEqual([winnable ? "won" : "lost", best]);

  const quick = verdict(position);
  expect(quick.winnable).toBe(winnable);
  expect(quick.route === null ? null : statusOf(positionAfterMoves(position, quick.route))).toBe(
    winnable ? "won" : null,
  );
}

function bruteForce(position: Position, known = new Map<number, number>()): number {
  if (statusOf(position) !== "playing") return scoreOf(position);
  const key = position.heights.reduce((sum, height) => sum * 6 + height, position.drawn * DECK_SIZE + position.waste);
  if (!known.has(key)) {
    const next = [...COLUMNS.map((column) => playColumn(position, column)), drawCard(position)];
    known.set(key, Math.min(...next.filter((after) => after !== null).map((after) => bruteForce(after, known))));
  }
  return known.get(key)!;
}

describe.each(RULE_SETS)("under %s rules", (rules) => {
  test("every reference deal has its known best score, and the engine replays the route", () => {
    for (const { layout, best } of referenceDeals) expectBest(startPosition(rules, parseLayout(layout)), best[rules]);
  });

  test("small positions agree with a brute-force search", () => {
    const positions = fc
      .record({
        cards: fc.shuffledSubarray(DECK, { minLength: DECK_SIZE }),
        heights: fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 7, maxLength: 7 }),
        drawn: fc.integer({ min: 0, max: 16 }),
        wasteFromColumn: fc.boolean(),
      })
      .map(({ cards, heights, drawn, wasteFromColumn }) => {
        const waste = cards[wasteFromColumn ? heights[0] : 35 + drawn];
        return { rules, layout: layoutOf(cards), heights, drawn, waste };
      });
    fc.assert(
      fc.property(positions, (position) => expectBest(position, bruteForce(position))),
      { seed: 20261225, numRuns: 150 },
    );
  });

  test("all 169 pairs of ranks fit just as the engine says", () => {
    for (let wasteRank = 0; wasteRank < RANK_COUNT; wasteRank++) {
      for (let rank = 0; rank < RANK_COUNT; rank++) {
        const [card, waste] = [cardOf(rank, 0), cardOf(wasteRank, 1)];
        const layout = layoutOf([card, ...DECK.filter((other) => other !== card && other !== waste), waste]);
        const position = { rules, layout, heights: [1, 0, 0, 0, 0, 0, 0], drawn: 16, waste };
        expectBest(position, fits(rules, wasteRank, rank) ? 0 : 1);
      }
    }
  });
});
