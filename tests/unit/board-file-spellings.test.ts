// Boards as people and other programs write them.
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BoardFileError, findDealsIn, readBoardFile } from "@/lib/engine/board-file";
import { type Card, formatCard, rankOf, suitOf } from "@/lib/engine/card";
import { dealLayout } from "@/lib/engine/deal-number";
import { COLUMNS, formatLayout, layoutOf } from "@/lib/engine/layout";
import { startPosition } from "@/lib/engine/position";
import { explainBoardFile } from "@/lib/messages/solve";
import { solve } from "@/lib/solver/solve";
import { refusalOf } from "../support/boards";

const SEVEN = dealLayout(7n);
const sample = (name: string) => readFileSync(`tests/fixtures/boards/${name}`, "utf8");
const RANKS_ONLY = sample("ranks.txt");
const ranksIn = (file: string | Uint8Array) => readBoardFile(file).map((layout) => layout.map(rankOf));

describe("deal 7", () => {
  const whole = readdirSync("tests/fixtures/boards").filter((name) => name !== "after-one-draw.txt");

  test.each(whole)("is read from %s", (name) => {
    const deals = findDealsIn(sample(name));
    expect(deals).toHaveLength(name === "second-deal-suit-first.txt" ? 2 : 1);
    for (const { layout, hasSuits } of deals) {
      expect(hasSuits).toBe(name !== "ranks.txt");
      expect(hasSuits ? layout : layout.map(rankOf)).toEqual(hasSuits ? SEVEN : SEVEN.map(rankOf));
      expect(solve(startPosition("wrap", layout)).best).toBe(-4);
    }
  });

  test.each([
    `Hole 3\n${RANKS_ONLY}`,
    RANKS_ONLY.replace("Foundations: 8", "Hole 8"),
    RANKS_ONLY.replace("Talon:", "Stock (16 cards):"),
    RANKS_ONLY.replace("Foundations: 8", "Waste\n8"),
  ])("is read from ranks under other headings: %#", (file) => {
    expect(ranksIn(file)).toEqual([SEVEN.map(rankOf)]);
  });
});

describe("a game under way is told so", () => {
  const board = sample("title-as-dealt.txt");
  const afterFiveDraws = board.replace(/(Talon:) 9S 7C TH 3H KH(.*)\n.*/, "Waste: KH\n$1$2");

  test.each([
    ["a draw", sample("after-one-draw.txt"), "Line 1: The stock has 15 cards, not 16. 8D is missing."],
    ["a play", board.replace(" 7H", "").replace("8D", "7H"), "Line 6: Column 3 has 4 cards, not 5. 8D is missing."],
    ["a play, with the whole waste", board.replace(" 7H", "").replace("8D", "8D 7H"), "Line 6: Column 3 has 4 cards"],
    ["five draws, with the columns straight below", afterFiveDraws, "Line 3: The stock has 11 cards, not 16."],
  ])("after %s", (_, file, message) => {
    expect(explainBoardFile(refusalOf(file))).toContain(message);
    expect(explainBoardFile(refusalOf(file))).toContain("This looks like a game under way");
  });

  test("but not a board that no play could have left", () => {
    expect(refusalOf(board.replace(" KD", "")).problem).toMatchObject({ missing: ["KD"], mayBeUnderWay: false });
  });
});

test.each([
  [RANKS_ONLY.replace("3 2 9", "3 3 9"), "Line 3: The board has 5 cards of rank 3, not 4. 2 is missing."],
  [RANKS_ONLY.replace("9 Q Q 9 A", "Column 1: 9 Q Q 9"), "has 4 cards, not 5. A is missing."],
  [RANKS_ONLY.replace("9 Q Q 9 A", "1 9 Q Q 9"), "Line 6: “1” is not a card."],
  [sample("draw-pile.txt").replace(" 7C", "").replace("\n", "\n7\n"), "Line 1: The stock has 15 cards, not 16. 7C is"],
  [sample("draw-pile.txt").replace("Discard", "Fundation"), "Line 2: “Fundation” is not a card."],
  [sample("rows-labelled.txt").replace(" QS", ""), "Line 4: Row 2 has 6 cards, not 7. QS is missing."],
  [sample("rows-labelled.txt").replace("Row 2", "Row 1"), "Line 4: Two rows are numbered 1."],
])("a slip is named: %#", (file, message) => {
  expect(explainBoardFile(refusalOf(file))).toContain(message);
});

test.each(
  Object.entries({
    French: SEVEN.map((card) => "A23456789XVDR"[rankOf(card)] + "tkop"[suitOf(card)]).join(" "),
    German: SEVEN.map((card) => `${["Kreuz", "Karo", "Herz", "Pik"][suitOf(card)]} ${formatCard(card)[0]}`).join(", "),
    "places in the deck": SEVEN.join(" "),
    "ranks run together": SEVEN.map((card) => formatCard(card)[0]).join(""),
    "a column in French": "3k 2t 9o Rp Vt",
  }),
)("a line in an unknown spelling is never passed over: %s", (_, line) => {
  expect(refusalOf(`${formatLayout(SEVEN)}\n${line}`)).toMatchObject({ line: 2, problem: { code: "notACard" } });
});

describe("any deal, in any spelling and shape", () => {
  const rank = (card: Card) => formatCard(card)[0].replace("T", "10");
  const suit = (card: Card, marks: string | string[] = "CDHS") => marks[suitOf(card)];
  const NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");
  const SPELLINGS: ((card: Card) => string)[] = [
    formatCard,
    rank,
    (card) => formatCard(card)[0],
    (card) => String(rankOf(card) + 1),
    (card) => rank(card) + suit(card, "♣♦♥♠"),
    (card) => `${rank(card)} ${suit(card, "♣♦♥♠")}`,
    (card) => `${rank(card)} ${suit(card)}`,
    (card) => suit(card) + rank(card),
    (card) => `${suit(card, "♣♦♥♠")} ${rank(card)}`,
    (card) => `${rankOf(card) + 1}${suit(card)}`,
    (card) => `${NAMES[rankOf(card)]} of ${suit(card, ["clubs", "diamonds", "hearts", "spades"])}`,
    (card) => String.fromCodePoint(0x1f0d1 - 16 * suitOf(card) + rankOf(card) + Number(rankOf(card) > 10)),
  ];

  const columns = (cards: string[]) => COLUMNS.map((column) => cards.slice(5 * column, 5 * column + 5));
  const rows = (cards: string[]) => [0, 1, 2, 3, 4].map((row) => COLUMNS.map((column) => cards[5 * column + row]));
  const headed = (cards: string[]) => [
    ["Talon:", ...cards.slice(36)],
    ["Foundations:", cards[35]],
  ];
  /** Each gives a file's lines, as lists of cells. */
  const SHAPES: ((cards: string[]) => string[][])[] = [
    (cards) => [cards],
    (cards) => [...headed(cards), ...columns(cards)],
    (cards) => [...columns(cards).map((column, index) => [`Column ${index + 1}:`, ...column]), ...headed(cards)],
    (cards) => [...headed(cards), ...columns(cards).map((column, index) => [`${index + 1}.`, ...column])],
    (cards) => [...headed(cards), ...columns(cards).map((column, index) => [`${index + 1}`, ...column])],
    (cards) => [...headed(cards), ...rows(cards).map((row, index) => [`Row ${index + 1}:`, ...row])],
    (cards) => [["Waste", cards[35]], ["Draw pile"], cards.slice(36, 47), cards.slice(47), ...columns(cards)],
    (cards) => [
      ["--- Tableau Piles ---"],
      ...rows(cards),
      ["--- Stock ---"],
      ...cards
        .slice(36)
        .toReversed()
        .map((card) => [card]),
      ["--- Hole Card ---"],
      [cards[35]],
    ],
  ];

  const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le");
  const saving = fc.record({
    separator: fc.constantFrom(" ", ", ", ",", ";", "\t", " | ", "\u00A0"),
    ending: fc.constantFrom("\n", "\r\n", "\r"),
    inCase: fc.constantFrom(
      String,
      (text: string) => text.toLowerCase(),
      (text: string) => text.toUpperCase(),
    ),
    encode: fc.constantFrom(
      (text: string) => Buffer.from(text),
      (text: string) => Buffer.from(`\uFEFF${text}`),
      utf16,
      (text: string) => utf16(text).swap16(),
    ),
  });
  const saved = (lines: string[][], { separator, ending, inCase, encode }) =>
    encode(inCase(lines.map((cells) => cells.join(separator)).join(ending)));

  const written = fc.record({
    layout: fc.shuffledSubarray([...SEVEN], { minLength: 52 }).map(layoutOf),
    spell: fc.constantFrom(...SPELLINGS),
    shape: fc.constantFrom(...SHAPES),
  });
  const linesOf = ({ layout, spell, shape }) => shape(layout.map(spell));
  const runs = { seed: 7, numRuns: 1500 };

  test("reads the same under another encoding, line ending, separator or letter case", () => {
    const property = fc.property(fc.array(written, { minLength: 1, maxLength: 3 }), saving, (deals, how) => {
      const found = findDealsIn(saved([["Golf night"], ...deals.flatMap(linesOf)], how));
      expect(found).toHaveLength(deals.length);
      for (const [index, { layout, hasSuits }] of found.entries()) {
        const known = (cards: readonly Card[]) => cards.map(hasSuits ? formatCard : rank).join(" ");
        expect(known(layout)).toBe(known(deals[index].layout));
      }
    });
    fc.assert(property, runs);
  });

  test("is refused when a card is left out", () => {
    const property = fc.property(written, saving, fc.nat(51), ({ layout, spell, shape }, how, lost) => {
      const lines = shape(layout.map((card, index) => (index === lost ? "" : spell(card))));
      let ranks;
      try {
        ranks = ranksIn(saved(lines, how));
      } catch (error) {
        return void expect(error).toBeInstanceOf(BoardFileError);
      }
      expect.fail(`Read as ${ranks}:\n${lines.map((cells) => cells.join(" ")).join("\n")}`);
    });
    fc.assert(property, runs);
  });
});
