import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatCard, RANK_CODES } from "@/lib/engine/card";
import { dealLayout } from "@/lib/engine/deal-number";
import { COLUMNS, formatLayout, parseLayout, STOCK_INDEX } from "@/lib/engine/layout";
import { covers, mergeLines } from "@/lib/engine/lines";
import type { Move } from "@/lib/engine/move";
import { lineOutcome } from "@/lib/engine/outcome";
import { cardsInColumn, startPosition } from "@/lib/engine/position";
import { refusalOf } from "@/lib/engine/refusal";
import { applyMove, replayLog, runLength, startReplay, wastePile } from "@/lib/engine/replay";
import { fits, RULE_SETS } from "@/lib/engine/rules";
import { explainRefusal } from "@/lib/messages/cards";
import { explainIllegalMove } from "@/lib/messages/english";

const seeded = { seed: 20261225, numRuns: 500 };

// Exposed: 4H AC 4D 7S 3S TD 4S. Waste: TH. Stock: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H.
const dealOne = dealLayout(1n);
const play = (log: string) => replayLog("strict", dealOne, log);

// Each column is one run, and leads into the next.
const staircase = parseLayout(
  "6C 5C 4C 3C 2C JC TC 9C 8C 7C 8D 9D TD JD QC 3D 4D 5D 6D 7D 4H 3H 2H AD 2D 9H 8H 7H 6H 5H TS JS QD JH TH " +
    "AC KC KD KH KS QH QS AH AS 2S 3S 4S 5S 6S 7S 8S 9S",
);
const WIN = "11111222223333344444555556666677777";

describe("which ranks fit", () => {
  const neighbours = "A2 23 34 45 56 67 78 89 9T TJ JQ QK 2A 32 43 54 65 76 87 98 T9 JT QJ".split(" ");
  test.each([
    ["strict", []],
    ["queens", ["KQ"]],
    ["wrap", ["KQ", "KA", "AK"]],
  ] as const)("%s, over all 169 pairs of waste and card", (rules, extra) => {
    const ranks = [...RANK_CODES];
    const fitting = ranks.flatMap((waste, w) => ranks.filter((_, r) => fits(rules, w, r)).map((rank) => waste + rank));
    expect(fitting.sort()).toEqual([...neighbours, ...extra].sort());
  });
});

describe("move logs", () => {
  test.each([
    ["", "TH", 16, false],
    ["d4", "7S", 15, false],
    ["d4u", "8H", 15, false],
    ["d4hu", "8H", 15, true],
    ["du", "TH", 16, true],
    ["r", "TH", 16, false],
    ["ru", "TH", 16, false],
    ["d4r", "TH", 16, true],
    ["d4ru", "7S", 15, true],
  ])("%j leaves %s on the waste and %i in the stock; assisted: %s", (log, waste, stockLeft, assisted) => {
    expect(formatCard(play(log).step.position.waste)).toBe(waste);
    expect(lineOutcome(play(log))).toMatchObject({ stockLeft, assisted });
  });

  test.each([
    ["u", 0, "nothing to take back"],
    ["hu", 1, "nothing to take back"],
    ["d1", 1, "Only a 7 or a 9 goes on an 8."],
    ["d".repeat(17), 16, "stock is empty"],
    ["dx", 1, "no such move"],
  ])("%j is illegal at index %i", (log, index, reason) => {
    const isExplained = (error) => error.index === index && explainIllegalMove(error).includes(reason);
    expect(() => play(log)).toThrow(expect.toSatisfy(isExplained));
  });

  test("a King's refusal names the rule set", () => {
    const { position } = replayLog("strict", staircase, "d").step;
    expect(explainRefusal(refusalOf(position, "3"))).toBe("Nothing goes on a King under Strict rules.");
    expect(explainRefusal(refusalOf(startPosition("queens", staircase), "3"))).toBe(
      "Only a 2 goes on an Ace under Queens on Kings rules.",
    );
  });

  test("clearing the columns wins at once, and nothing follows", () => {
    const won = replayLog("strict", staircase, `11ur${WIN}`);
    expect(lineOutcome(won)).toEqual({ status: "won", cardsLeft: 0, stockLeft: 16, score: -16, assisted: false });
    expect(runLength(won.step)).toBe(35);
    for (const move of "1druh") expect(applyMove(won, move as Move)).toBeNull();
  });

  test("a loss needs an empty stock and no play, and can be taken back", () => {
    const drawnOut = "d".repeat(16);
    expect(lineOutcome(play(drawnOut)).status).toBe("playing");
    expect(lineOutcome(play(`${drawnOut}4`))).toMatchObject({ status: "lost", score: 34 });
    expect(lineOutcome(play(`${drawnOut}4u`)).status).toBe("playing");
  });

  test.each([
    ["d4uu", "d"],
    ["d4uud", "4"],
    ["d4uuhd", "4"],
    ["d4ud", undefined],
    ["dru", "r"],
  ])("after %j, Redo writes %s", (log, move) => {
    expect(play(log).undone?.move).toBe(move);
  });
});

describe("in any game", () => {
  const anyMove = fc.constantFrom(...("12345671234567dduhr" as Iterable<Move>));
  const anyGame = fc
    .tuple(fc.constantFrom(...RULE_SETS), fc.bigInt(1n, 10n ** 19n), fc.array(anyMove, { maxLength: 300, size: "max" }))
    .map(([rules, number, tries]) =>
      tries.reduce((replay, move) => applyMove(replay, move) ?? replay, startReplay(rules, dealLayout(number))),
    );

  test("the same 52 cards are always on the table", () => {
    const property = fc.property(anyGame, ({ step }) => {
      const { position } = step;
      const stock = position.layout.slice(STOCK_INDEX + position.drawn);
      const cards = [...COLUMNS.flatMap((column) => cardsInColumn(position, column)), ...wastePile(step), ...stock];
      expect(cards.sort((a, b) => a - b)).toEqual([...Array(52).keys()]);
      expect(parseLayout(formatLayout(position.layout))).toEqual(position.layout);
    });
    fc.assert(property, seeded);
  });

  test("undo inverts any play, draw or restart, and the log replays to the same place", () => {
    const property = fc.property(anyGame, (replay) => {
      const { rules, layout } = replay.step.position;
      for (const move of "1234567dr" as Iterable<Move>) {
        if (applyMove(replay, move))
          expect(replayLog(rules, layout, `${replay.log}${move}hu`).step.position).toEqual(replay.step.position);
      }
    });
    fc.assert(property, seeded);
  });
});

test("merging ignores order and repeats, and keeps every move", () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom("1", "d", "u"), maxLength: 4 }));
  const property = fc.property(lines, lines, lines, (a, b, c) => {
    const merged = mergeLines(a, b, c);
    expect(mergeLines(mergeLines(c, a), b.toReversed(), a)).toEqual(merged);
    const all = [...new Set([...a, ...b, ...c])];
    expect(merged).toEqual(all.filter((line) => !all.some((other) => other !== line && other.startsWith(line))).sort());
    expect(all.every((line) => covers(merged, line))).toBe(true);
  });
  fc.assert(property, seeded);
});
