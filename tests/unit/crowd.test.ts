// The kernel's players, against the same players written plainly on the engine.
import { expect, test } from "vitest";
import { markedAsBeginner } from "@/lib/engine/deal";
import { dealLayout } from "@/lib/engine/deal-number";
import {
  cardsLeft,
  drawCard,
  playableColumns,
  playColumn,
  type Position,
  startPosition,
  stockLeft,
} from "@/lib/engine/position";
import { RULE_SETS } from "@/lib/engine/rules";
import { crowdForm, formOf, gradeOf } from "@/lib/solver/crowd";
import { referenceWinRate, SIGHT } from "@/lib/solver/reference-players";

/** The kernel's generator, so that both play the very same games. */
function generator(seed: number) {
  let state = BigInt(seed);
  return () => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 40n) / 2 ** 24;
  };
}

const runFrom = (position: Position, column: number, sight: number): number => {
  const next = playColumn(position, column)!;
  return 1 + (sight === 1 ? 0 : Math.max(0, ...playableColumns(next).map((other) => runFrom(next, other, sight - 1))));
};

function cardsLeftBy(position: Position, { sight, oversight, liking, noise }, random: () => number) {
  while (cardsLeft(position) > 0) {
    const noticed = playableColumns(position).filter(() => stockLeft(position) === 0 || random() >= oversight);
    const appealOf = (column) =>
      runFrom(position, column, sight) + liking * position.heights[column] + noise * random();
    const appeals = noticed.length > 1 ? noticed.map(appealOf) : [0];
    const next =
      noticed.length > 0 ? playColumn(position, noticed[appeals.indexOf(Math.max(...appeals))]) : drawCard(position);
    if (!next) break;
    position = next;
  }
  return cardsLeft(position);
}

test.each(RULE_SETS)("the crowd plays %s as it is defined", (rules) => {
  for (let number = 1; number <= 15; number++) {
    const [layout, random] = [dealLayout(BigInt(number)), generator(number)];
    const left = [1, 2, 2, 3, 4, 6].map((sight) => {
      const player = { sight, oversight: 0.04 * random(), liking: 0.3 * random(), noise: 0.2 + 1.3 * random() };
      return cardsLeftBy(startPosition(rules, layout), player, random);
    });
    expect(crowdForm(rules, layout, 6, number)).toMatchObject({
      cardsLeft: left.reduce((sum, cards) => sum + cards) / 6,
      winRate: left.filter((cards) => cards === 0).length / 6,
      foresight: Number(left[5] === 0) - Number(left[0] === 0),
    });
  }
});

test.each(Object.entries(SIGHT))("the %s player plays as it is defined", (name, sight) => {
  const rates = Array.from({ length: 20 }, (_, index) => {
    const [layout, random] = [dealLayout(BigInt(index + 1)), generator(index)];
    const player = { sight, oversight: 0, liking: 0, noise: 0.5 };
    const left = Array.from({ length: 8 }, () => cardsLeftBy(startPosition("wrap", layout), player, random));
    const rate = left.filter((cards) => cards === 0).length / 8;
    expect(referenceWinRate("wrap", layout, name, 8, index)).toBe(rate);
    return rate;
  });
  expect(Math.max(...rates)).toBeGreaterThan(0);
});

test("a chance follows from the ranks and the rules alone, and stays as stored grades have it", () => {
  const layout = dealLayout(2n);
  expect(formOf("wrap", markedAsBeginner("wrap", layout))).toEqual(formOf("wrap", layout));
  expect(RULE_SETS.map((rules) => Math.round(3000 * formOf(rules, layout).winRate))).toMatchInlineSnapshot(`
    [
      0,
      10,
      1308,
    ]
  `);
  expect([0.55, 0.549, 0.32, 0.319].map(gradeOf)).toEqual(["easy", "medium", "medium", "hard"]);
});
