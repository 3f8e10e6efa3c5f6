import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BoardFileError, formatBoard, MAX_BOARD_FILE_BYTES, readBoardFile } from "@/lib/engine/board-file";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout, layoutOf } from "@/lib/engine/layout";
import { explainBoardFile } from "@/lib/messages/solve";
import { refusalOf } from "../support/boards";

const STOCK = "8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H";
const COLUMNS = [
  "JD 5H KH AS 4H",
  "2D KD 3H AH AC",
  "9H KC 2S 3C 4D",
  "JC 9S KS 4C 7S",
  "5D 5S 9D 5C 3S",
  "7H AD QD TS TD",
  "7C QC JS QH 4S",
];
const BOARD = `Talon: ${STOCK}\nFoundations: TH\n${COLUMNS.join("\n")}\n`;
const DEAL = dealLayout(1n);
const LAYOUT = formatLayout(DEAL);

const tens = (text: string) => text.replace(/\bT([CDHS])\b/g, "10$1");
const SOLVITAIRE = {
  "tableau piles": COLUMNS.map((column) => tens(column).split(" ")),
  hole: "10H",
  stock: tens(STOCK).split(" ").reverse(),
};
const JSON_BOARD = JSON.stringify(SOLVITAIRE, null, 2);

const withColumns = (write: (cards: string, index: number) => string) =>
  `Talon: ${STOCK}\nFoundations: TH\n${COLUMNS.map(write).join("\n")}`;
const withSuits = (symbols: string[]) =>
  BOARD.replace(/\b([2-9ATJQK])([CDHS])\b/g, (_, rank, suit) => rank + symbols["CDHS".indexOf(suit)]);
const utf16 = (text: string) => Buffer.from(text, "utf16le");

test("deal 1 prints as PySolFC prints it", () => {
  expect(formatBoard(DEAL)).toBe(BOARD);
});

test.each(
  Object.entries({
    "board text": BOARD,
    "a layout": LAYOUT,
    "a layout with commas and a number": `1. ${LAYOUT.replaceAll(" ", ", ")}`,
    "a layout with nothing between cards": LAYOUT.replaceAll(" ", ""),
    JSON: JSON_BOARD,
    "JSON in upper case": JSON_BOARD.toUpperCase(),
    "JSON on one line, in lower case, below a title": `Deal 1\n${JSON.stringify(SOLVITAIRE).toLowerCase()}`,
    "the waste first": `Foundations: TH\nTalon: ${STOCK}\n${COLUMNS.join("\n")}`,
    "headers last, called Stock and Waste": `${COLUMNS.join("\n")}\nWaste: TH\nStock: ${STOCK}`,
    "headers on lines of their own": `Stock:\n${STOCK}\nWaste:\nTH\nTableau:\n${COLUMNS.join("\n")}`,
    "columns led by a colon": withColumns((cards) => `: ${cards}`),
    "labelled columns": withColumns((cards, index) => `Column ${index + 1}: ${cards}`),
    "short labels from 0": withColumns((cards, index) => `C${index}=${cards}`),
    "numbered columns out of order": withColumns((_, index) => `${7 - index}) ${COLUMNS[6 - index]}`),
    "a solver's marks": `Solved!\n\n[START BOARD]\n${BOARD}[END BOARD]\n\nMove a card from stack 3 to the foundations\nInfo: Card moved is 4D\n`,
    "10 for T": tens(BOARD),
    "lower case": BOARD.toLowerCase(),
    "upper case": BOARD.toUpperCase(),
    "suit symbols": withSuits([..."♣♦♥♠"]),
    "hollow suit symbols": withSuits([..."♧♢♡♤"]),
    "emoji suits": withSuits([..."♣♦❤♠"].map((symbol) => `${symbol}\uFE0F`)),
    ...Object.fromEntries(
      [",", "; ", "\t", " | ", "  ", "\u00A0", "\u3000", " - "].map((gap) => [
        `${JSON.stringify(gap)} between cards`,
        BOARD.replaceAll(" ", gap),
      ]),
    ),
    "full-width letters": BOARD.replace(/[!-~]/g, (plain) => String.fromCharCode(plain.charCodeAt(0) + 0xfee0)),
    "terminal colours": BOARD.replace("4H", "\x1b[1;31m4H\x1b[0m"),
    CRLF: BOARD.replaceAll("\n", "\r\n"),
    CR: BOARD.replaceAll("\n", "\r"),
    "blank lines and no final newline": `\n\n${BOARD.trim().replaceAll("\n", "\n \n")}`,
    "a title": `Golf deal 1, as dealt on Monday\n=====\n${BOARD}`,
    "a title that starts like a header": `Hole 3\nStock market club night\n${BOARD}`,
    ...Object.fromEntries(
      [
        "As dealt",
        "Queen of Hearts",
        "7",
        "Hole: 3",
        "Deck 2",
        "12/10/25 10:13",
        "2025-03-08",
        "Round 3, hole 4, par 5, score 2, deal 7",
        "Deal 7 of 10, won 3 to 2",
        "1,2,3,4,5",
        "Pile,C1,C2,C3,C4,C5",
        "Deal 1: winnable, best score -3, route d4d5153331dddd5dd1d14575",
      ].map((title) => [`the title "${title}"`, `${title}\n${BOARD}${title}`]),
    ),
    "a comment": `# 4H 4D\n${BOARD}`,
    "UTF-8 with a byte-order mark": Buffer.from(`\uFEFF${BOARD}`),
    "UTF-16": utf16(`\uFEFF${withSuits([..."♣♦♥♠"])}`),
    "big-endian UTF-16": utf16(`\uFEFF${JSON_BOARD}`).swap16(),
  }),
)("reads %s", (_, file) => {
  expect(readBoardFile(file)).toEqual([DEAL]);
});

test("refuses UTF-16 without its byte-order mark", () => {
  expect(() => readBoardFile(utf16(BOARD))).toThrow("notText");
});

test("reads several deals in order", () => {
  const second = dealLayout(2n);
  expect(readBoardFile(`${BOARD}\n${formatBoard(second)}${LAYOUT}`)).toEqual([DEAL, second, DEAL]);
  expect(readBoardFile(JSON.stringify([SOLVITAIRE, SOLVITAIRE]))).toEqual([DEAL, DEAL]);
  expect(readBoardFile(`${LAYOUT}\n${JSON_BOARD}\n${formatBoard(second)}`)).toEqual([DEAL, DEAL, second]);
  expect(readBoardFile(`Hole 1\n${LAYOUT}\nHole 2\n${formatLayout(second)}`)).toEqual([DEAL, second]);
});

test.each(
  [
    [BOARD.replace("KD", "2H"), "Line 4: 2H appears twice, here and on line 1. KD is missing."],
    [BOARD.replace(" KD", ""), "Line 4: Column 2 has 4 cards, not 5. KD is missing."],
    [BOARD.replace("KD", "KX"), "Line 4: “KX” is not a card."],
    [BOARD.replace("2D", "1D"), "Line 4: “1D” is not a card."],
    [BOARD.replace(" 6H", ""), "Line 1: The stock has 15 cards, not 16. 6H is missing."],
    [BOARD.replace("TH", "11H"), "Line 2: “11H” is not a card."],
    [BOARD.replace(`${COLUMNS[6]}\n`, ""), "Line 8: Column 7 has 0 cards, not 5. 4S, 7C, JS, QC, QH are missing."],
    [BOARD.replace("Foundations: TH\n", ""), "Line 1: This board has no waste card"],
    [BOARD.replace("Talon: ", ""), "Line 9: This is an eighth column."],
    [withColumns((cards) => `1: ${cards}`), "Line 4: Two columns are numbered 1."],
    [
      withSuits([..."????"]),
      "Line 1: “8?” is not a card. Write a rank and a suit, as in 2H or 10S. If it had a suit symbol",
    ],
    [`${LAYOUT}\n\n${LAYOUT.slice(3)}`, "Line 3: The layout has 51 cards, not 52. JD is missing."],
    [`${LAYOUT} 2H`, "Line 1: 2H appears twice."],
    [JSON_BOARD.replace("KD", "5H"), "Line 12: 5H appears twice, here and on line 5. KD is missing."],
    [JSON_BOARD.replace("KD", "KX"), "Line 12: “KX” is not a card."],
    [JSON_BOARD.replace("hole", "pit"), "Line 1: The JSON has no “hole”."],
    [JSON_BOARD.slice(0, 100), "The JSON"],
    ["\nDear diary", "Line 2: No deal starts here or below."],
    [`${LAYOUT} `.repeat(100), "Line 1: This line is too long."],
    [" \n", "There is nothing to read."],
    [Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR and the rest of a picture"), "This is not a text file"],
    [new Uint8Array(MAX_BOARD_FILE_BYTES + 1), "The file is too large"],
  ].map(([file, message]) => ({ file, message: message as string })),
)("refuses with $message", ({ file, message }) => {
  expect(explainBoardFile(refusalOf(file))).toContain(message);
});

describe.each([
  { game: "Black Hole", height: 3, hole: "AS" },
  { game: "All in a Row", height: 4, hole: "-" },
])("a board of $game is called another game", ({ game, height, hole }) => {
  const cards = LAYOUT.split(" ").filter((card) => card !== hole);
  const piles = Array.from({ length: cards.length / height }, (_, at) => cards.slice(at * height, (at + 1) * height));
  const lines = piles.map((pile) => pile.join(" "));

  test.each(
    Object.entries({
      "as PySolFC prints it": `Foundations: ${hole}\n${lines.join("\n")}\n`,
      "with no heading": lines.join("\n"),
      "with numbered columns": lines.map((line, index) => `Column ${index + 1}: ${line}`).join("\n"),
      "in JSON": JSON.stringify({ "tableau piles": piles, hole }),
    }),
  )("%s", (_, file) => {
    expect(explainBoardFile(refusalOf(file))).toContain(
      `Line 1: This looks like a board of ${game}, which is another game.`,
    );
  });
});

describe("seeded fuzzing", () => {
  const seed = 52;

  function expectDealsOrRefusal(file: string | Uint8Array) {
    let layouts;
    try {
      layouts = readBoardFile(file);
    } catch (error) {
      expect(error).toBeInstanceOf(BoardFileError);
      return;
    }
    expect(layouts.length).toBeGreaterThan(0);
    for (const layout of layouts) expect(layout.toSorted((a, b) => a - b)).toEqual([...Array(52).keys()]);
  }

  test("any deal reads back as printed", () => {
    const layouts = fc.shuffledSubarray([...DEAL], { minLength: 52 }).map(layoutOf);
    fc.assert(
      fc.property(layouts, (layout) => void expect(readBoardFile(formatBoard(layout))).toEqual([layout])),
      { seed },
    );
  });

  test("a damaged file gives whole deals or a refusal", () => {
    const pieces = fc.constantFrom(
      "",
      "\n",
      " ",
      "{",
      "}",
      "[",
      "]",
      '"',
      "\\",
      ":",
      "7",
      "2H",
      "null",
      "\nTalon:",
      "\nWaste\n",
      BOARD,
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(20), fc.oneof(pieces, fc.string({ unit: "binary" }))), {
      maxLength: 4,
    });
    const damaged = fc
      .tuple(fc.constantFrom(BOARD, LAYOUT, JSON_BOARD), edits)
      .map(([file, changes]) =>
        changes.reduce(
          (text, [at, cut, piece]) =>
            text.slice(0, at % (text.length + 1)) + piece + text.slice((at % (text.length + 1)) + cut),
          file,
        ),
      );
    fc.assert(fc.property(damaged, expectDealsOrRefusal), { seed, numRuns: 5000 });
  });

  test("so do arbitrary bytes, and arbitrary JSON under the right keys", () => {
    const json = fc
      .tuple(fc.constantFrom(...Object.keys(SOLVITAIRE)), fc.jsonValue())
      .map(([key, value]) => JSON.stringify({ ...SOLVITAIRE, [key]: value }));
    fc.assert(fc.property(fc.oneof(fc.uint8Array({ maxLength: 300 }), json), expectDealsOrRefusal), {
      seed,
      numRuns: 2000,
    });
  });
});
