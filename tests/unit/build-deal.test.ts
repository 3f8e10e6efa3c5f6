import { expect, test } from "vitest";
import { BAND_NAMES, bandOf, BANDS } from "@/lib/api/band";
import { addDays } from "@/lib/api/calendar";
import { gameOn, levelOf, newGame } from "@/lib/client/games/saved-game";
import { openPreferences } from "@/lib/client/preferences";
import { SafeStorage } from "@/lib/client/storage";
import { rankOf } from "@/lib/engine/card";
import { isBeginnerDeal, markedAsBeginner } from "@/lib/engine/deal";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout, parseLayout } from "@/lib/engine/layout";
import {
  cardsLeft,
  drawCard,
  playableColumns,
  playColumn,
  type Position,
  startPosition,
  statusOf,
} from "@/lib/engine/position";
import { randomFrom } from "@/lib/engine/random";
import { RULE_SETS } from "@/lib/engine/rules";
import { buildBeginnerDeal, buildFairDeal, MAX_STACKED_NEIGHBOURS, stackedNeighbours } from "@/lib/solver/build-deal";
import { play } from "@/lib/solver/caddie";
import { describeDeal } from "@/lib/solver/describe-deal";
import { formOn } from "@/lib/solver/reference-players";
import { MemoryStorage } from "../support/memory-storage";

/** A reference player as it is defined, on the engine alone. */
function cardsLeftBy(position: Position, sight: number, random: (limit: number) => number) {
  const run = (from: Position, left: number): number =>
    left === 0
      ? 0
      : Math.max(0, ...playableColumns(from).map((column) => 1 + run(playColumn(from, column)!, left - 1)));
  while (statusOf(position) === "playing") {
    const options = playableColumns(position).map((column) => playColumn(position, column)!);
    const lengths = options.map((next) => run(next, sight - 1));
    const tied = options.filter((_, index) => lengths[index] === Math.max(...lengths));
    position = tied.length > 1 ? tied[random(tied.length)] : (tied[0] ?? drawCard(position)!);
  }
  return cardsLeft(position);
}

test.each([
  ["careless", 1],
  ["casual", 3],
  ["longest-run", 99],
] as const)("the %s player plays as the engine does by its definition", (player, sight) => {
  for (const rules of RULE_SETS) {
    for (let number = 1; number <= 15; number++) {
      const layout = dealLayout(BigInt(number));
      const random = randomFrom([number]);
      const left = [1, 2].map(() => cardsLeftBy(startPosition(rules, layout), sight, random));
      expect(formOn(rules, layout, player, 2, randomFrom([number]))).toMatchObject({
        cardsLeft: (left[0] + left[1]) / 2,
        winRate: left.filter((cards) => cards === 0).length / 2,
      });
    }
  }
});

test.each(RULE_SETS)("a %s beginner deal is won carelessly, opens with a play, and looks shuffled", (rules) => {
  for (const seed of [1, 2, 3]) {
    const deal = buildBeginnerDeal(rules, [seed]);
    const layout = parseLayout(deal.layout);
    expect(deal).toEqual({ ...describeDeal(rules, layout, null), winnable: true, beginner: true });
    const { winRate, choices } = formOn(rules, layout, "careless", 2000, randomFrom([seed, 0]));
    expect(winRate).toBeGreaterThan(0.8);
    expect(choices).toBeGreaterThan(4.5);
    expect(playableColumns(startPosition(rules, layout))).not.toEqual([]);
    expect(stackedNeighbours(layout)).toBeLessThanOrEqual(MAX_STACKED_NEIGHBOURS);
    // As a game comes back from the server, or from a shared link.
    expect(levelOf(newGame({ rules, layout: deal.layout }))).toBe("beginner");
  }
});

test("the beginner's mark changes only suits, holds for one rule set, and stays as stored games have it", () => {
  const shuffle = dealLayout(1n);
  const marked = markedAsBeginner("strict", shuffle);
  expect(marked.map(rankOf)).toEqual(shuffle.map(rankOf));
  expect(formatLayout(marked)).toMatchInlineSnapshot(
    `"JD 5D KH AS 4C 2H KD 3C AH AC 9D KS 2D 3H 4H JC 9C KC 4D 7S 5C 5S 9S 5H 3D 7C AD QD TC TD 7D QH JS QC 4S TH 8D 2S JH 7H 6D 8S 8C QS 6C 3S 8H TS 6S 9H 2C 6H"`,
  );
  expect(RULE_SETS.map((rules) => isBeginnerDeal(rules, marked))).toEqual([true, false, false]);
  const deal = describeDeal("wrap", shuffle, "1");
  expect(deal).not.toHaveProperty("beginner");
  expect(levelOf(gameOn(deal))).toBe(deal.difficulty);
});

test("the bands rise from Monday to Saturday, and Sunday is like Wednesday", () => {
  const week = Array.from({ length: 7 }, (_, day) => BANDS[bandOf(addDays("2027-01-04", day))]);
  expect(week.map(({ least, most }) => `${least}-${most}`).join(" ")).toBe(
    "0.7-1 0.5-0.7 0.35-0.5 0.2-0.35 0.1-0.2 0-0.1 0.35-0.5",
  );
});

test.each(BAND_NAMES)("a %s daily lies in its band on fresh games, and the caddie wins it", (name) => {
  const rules = RULE_SETS[BAND_NAMES.indexOf(name) % RULE_SETS.length];
  const deal = buildFairDeal(rules, BANDS[name], [7]);
  const layout = parseLayout(deal.layout);
  const { winRate } = formOn(rules, layout, "casual", 10_000, randomFrom([8]));
  expect(winRate).toBeGreaterThanOrEqual(BANDS[name].least);
  expect(winRate).toBeLessThanOrEqual(BANDS[name].most);
  expect(play(startPosition(rules, layout)).score).toBe(deal.caddieScore);
  expect(deal.caddieScore).toBeLessThanOrEqual(0);
});

test("only a browser that holds nothing starts on beginner deals, and it stays on them", () => {
  const holding = (entries: Record<string, unknown>) => {
    const memory = new MemoryStorage();
    const storage = new SafeStorage(() => memory);
    for (const [key, value] of Object.entries(entries)) storage.write(key, value);
    return storage;
  };
  const newcomer = holding({});
  expect(openPreferences(newcomer).difficulty).toBe("beginner");
  newcomer.write("game:1", {});
  expect(openPreferences(newcomer).difficulty).toBe("beginner");

  expect(openPreferences(holding({ "game:1": {} })).difficulty).toBe("easy");
  expect(openPreferences(holding({ preferences: { hand: "left" } })).difficulty).toBe("easy");
  expect(openPreferences(holding({ preferences: { difficulty: "hard" } })).difficulty).toBe("hard");
});
