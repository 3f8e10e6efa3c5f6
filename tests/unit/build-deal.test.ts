import { expect, test } from "vitest";
import { BAND_NAMES, bandOf, BANDS } from "@/lib/api/band";
import { addDays } from "@/lib/api/calendar";
import { gameOn, levelOf } from "@/lib/client/games/saved-game";
import { openPreferences } from "@/lib/client/preferences";
import { SafeStorage } from "@/lib/client/storage";
import { rankOf } from "@/lib/engine/card";
import { isBeginnerDeal, LEVELS, markedAsBeginner } from "@/lib/engine/deal";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout, parseLayout } from "@/lib/engine/layout";
import { parseLayoutCode } from "@/lib/engine/layout-code";
import { startPosition } from "@/lib/engine/position";
import { RULE_SETS } from "@/lib/engine/rules";
import STOCK from "@/lib/server/features/deals/first-stock.json";
import { flawOf, LEVEL_AIMS } from "@/lib/solver/aims";
import { buildDeal } from "@/lib/solver/build-deal";
import { play } from "@/lib/solver/caddie";
import { crowdForm } from "@/lib/solver/crowd";
import { describeDeal } from "@/lib/solver/describe-deal";
import { buildShelf } from "@/lib/solver/first-stock";
import { referenceWinRate } from "@/lib/solver/reference-players";
import { MemoryStorage } from "../support/memory-storage";

const BANDS_OF_LEVELS = { beginner: [0.85, 1], easy: [0.6, 0.75], medium: [0.38, 0.52], hard: [0.15, 0.28] };

test.each(RULE_SETS.flatMap((rules) => LEVELS.map((level) => [rules, level] as const)))(
  "the shipped %s %s deals are what the builder makes, and are in their band on fresh games",
  (rules, level) => {
    const shelf = Object.entries(STOCK[rules][level]);
    expect(shelf).toHaveLength(300);
    expect(Object.entries(buildShelf(rules, level, 1)), "run `golf first-stock`").toEqual(shelf.slice(0, 1));

    const [code, best] = shelf.at(-1)!;
    const layout = parseLayoutCode(code)!;
    const deal = describeDeal(rules, layout, null);
    expect([levelOf(gameOn(deal)), deal.best]).toEqual([level, best]);
    expect(play(startPosition(rules, layout)).score).toBeLessThanOrEqual(0);
    const { winRate, foresight, choices } = crowdForm(rules, layout, 12_000, 1);
    expect(winRate).toBeGreaterThanOrEqual(BANDS_OF_LEVELS[level][0]);
    expect(winRate).toBeLessThanOrEqual(BANDS_OF_LEVELS[level][1]);
    expect(choices).toBeGreaterThan(5);
    if (level === "beginner") expect(referenceWinRate(rules, layout, "careless", 4000, 1)).toBeGreaterThan(0.75);
    else expect(foresight).toBeGreaterThan(0.1);
  },
);

test("a layout is refused for each way in which it can miss an aim", () => {
  const layout = parseLayoutCode(Object.keys(STOCK.wrap.medium)[0])!;
  const form = { winRate: 0.45, cardsLeft: 2, choices: 10, foresight: 0.3 };
  const flaw = (changes, aim = LEVEL_AIMS.medium, cards = layout) =>
    flawOf("wrap", cards, aim, { ...form, ...changes });
  expect(flaw({})).toBeNull();
  for (const winRate of [0.37, 0.53]) expect(flaw({ winRate })).toContain("its chance is");
  expect(flaw({ choices: 4 })).toContain("too few choices");
  expect(flaw({ foresight: 0.09 })).toContain("looking ahead");
  expect(flaw({ winRate: 0.9 }, LEVEL_AIMS.beginner)).toContain("the careless player");
  const inRuns = layout.map((_, index) => (index % 13) * 4 + Math.floor(index / 13));
  expect(flaw({}, LEVEL_AIMS.medium, inRuns)).toContain("looks arranged");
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
    "0.75-0.9 0.6-0.75 0.42-0.56 0.28-0.4 0.17-0.27 0.05-0.15 0.42-0.56",
  );
});

test.each(BAND_NAMES)("a %s daily lies in its band on fresh games, and the caddie wins it", (name) => {
  const rules = RULE_SETS[BAND_NAMES.indexOf(name) % RULE_SETS.length];
  const { deal, caddieScore } = buildDeal(rules, BANDS[name], [7]);
  const layout = parseLayout(deal.layout);
  const { winRate } = crowdForm(rules, layout, 12_000, 8);
  expect(winRate).toBeGreaterThanOrEqual(BANDS[name].least);
  expect(winRate).toBeLessThanOrEqual(BANDS[name].most);
  expect(play(startPosition(rules, layout)).score).toBe(caddieScore);
  expect(caddieScore).toBeLessThanOrEqual(0);
  expect(deal).not.toHaveProperty("beginner");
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
  expect(openPreferences(holding({ preferences: { difficulty: "any" } })).difficulty).toBe("shuffled");
});
