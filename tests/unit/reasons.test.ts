// Holds each reason to the facts of its position, worked out again with the engine alone.
import { expect, test } from "vitest";
import { KING, parseCard, rankOf } from "@/lib/engine/card";
import { dealLayout } from "@/lib/engine/deal-number";
import { COLUMNS, formatLayout } from "@/lib/engine/layout";
import { columnMove } from "@/lib/engine/move";
import { cardsInColumn, playableColumns, playColumn, startPosition } from "@/lib/engine/position";
import { parsePuzzle, puzzleStart } from "@/lib/engine/puzzle";
import { randomFrom } from "@/lib/engine/random";
import { THEMES, themesUnder } from "@/lib/engine/reason";
import { positionAfterMoves } from "@/lib/engine/replay";
import { fits, RULE_SETS } from "@/lib/engine/rules";
import { explainReason } from "@/lib/messages/reasons";
import { playLongestRun } from "@/lib/solver/longest-run";
import { isSameStop, stopsByMove } from "@/lib/solver/stops";
import { turnsOf } from "@/lib/solver/strokes/account";
import { judgeRun } from "@/lib/solver/strokes/judgement";
import { judgeAnswer } from "@/lib/solver/strokes/puzzles";
import { reasonFor } from "@/lib/solver/strokes/reasons";
import { stepsOf } from "@/lib/solver/strokes/review";
import { viewOf } from "@/lib/solver/view";
import { stockOf } from "../support/stock";

const board = (position) => COLUMNS.flatMap((column) => cardsInColumn(position, column));
const ofRank = (cards, card) => cards.filter((other) => rankOf(other) === rankOf(card));
const takers = ({ rules }, cards, card) => cards.filter((other) => fits(rules, rankOf(other), rankOf(card)));
const columnWith = (position, card) => COLUMNS.find((column) => cardsInColumn(position, column).includes(card));
const longestRun = (position) =>
  Math.max(0, ...playableColumns(position).map((column) => 1 + longestRun(playColumn(position, column))));

function choice(before, run) {
  const after = positionAfterMoves(before, run);
  const taken = [...run].map((_, at) => positionAfterMoves(before, run.slice(0, at + 1)).waste);
  return { after, taken, left: board(after) };
}

const HOLDS = {
  "missed-win": (_, { better }) => better.left.length === 0,
  "king-on-waste": ({ card }, { before, played, better }) =>
    before.rules === "strict" &&
    rankOf(card) === KING &&
    played.after.waste === card &&
    better.taken.length > played.taken.length,
  "other-card": ({ card, uncovers }, { before, played, better }) =>
    ofRank(played.taken, card).length > 0 &&
    played.left.includes(card) &&
    better.taken.includes(uncovers) &&
    board(before).indexOf(card) === board(before).indexOf(uncovers) + 1,
  "longer-run": (reason, { played, better }) =>
    reason.played === played.taken.length && reason.better === better.taken.length && reason.better > reason.played,
  stranded: ({ card, left, takers: count }, { before, played }) =>
    played.left.includes(card) &&
    ofRank(played.left, card).length === left &&
    takers(before, [...played.left, ...stockOf(before)], card).length === count &&
    count < left,
  "hard-card": ({ card, rank }, { before, played, better }) =>
    takers(before, before.layout, card).every((taker) => rankOf(taker) === rank) &&
    better.taken.includes(card) &&
    ofRank(played.left, card).length > ofRank(better.left, card).length,
  "kept-link"({ card, next }, { before, played, better }) {
    const drawn = takers(before, stockOf(before), card)[0];
    const linked = playColumn({ ...better.after, waste: drawn }, columnWith(before, card));
    return (
      played.taken.includes(card) &&
      better.taken.length < played.taken.length &&
      linked.waste === card &&
      playColumn(linked, columnWith(before, next)).waste === next
    );
  },
  "set-up"(reason, { before, played, better }) {
    const waste = stockOf(before).find((card) => rankOf(card) === reason.rank);
    const [one, other] = [played, better].map(({ after }) => longestRun({ ...after, waste }));
    return waste !== undefined && one === reason.played && other === reason.better && other > one;
  },
  "empty-column": ({ card }, { before, played, better }) =>
    played.taken.includes(card) &&
    cardsInColumn(before, columnWith(before, card))[0] === card &&
    played.after.heights.filter(Boolean).length < better.after.heights.filter(Boolean).length,
  "short-supply"({ card, left, takers: count }, { before, played, better }) {
    const supply = (side) => [
      ofRank(side.left, card).length,
      takers(before, [...side.left, ...stockOf(before)], card).length,
    ];
    const [betterLeft, betterCount] = supply(better);
    return (
      played.left.includes(card) &&
      `${supply(played)}` === `${[left, count]}` &&
      [0, 1].includes(count - left) &&
      (betterLeft === 0 || betterCount - betterLeft > count - left)
    );
  },
  "tall-column": ({ card }, { before, played, better }) =>
    better.taken.includes(card) && played.after.heights[columnWith(before, card)] === Math.max(...before.heights),
  general: () => true,
};

test("every reason is true of its position, whichever two runs it compares", () => {
  const seen = new Set();
  for (const rules of RULE_SETS) {
    for (let number = 1n; number <= 12n; number++) {
      const layout = dealLayout(number);
      const { moves } = playLongestRun(startPosition(rules, layout));
      for (const { position: before } of turnsOf(stepsOf({ rules, layout: formatLayout(layout), moves }))) {
        const runs = stopsByMove(viewOf(before)).flatMap((stops) => stops.slice(-3).map(({ run }) => run));
        for (const [one, other] of runs.flatMap((a) => runs.filter((b) => b !== a).map((b) => [a, b]))) {
          const reason = reasonFor(viewOf(before), one, other);
          const facts = { before, played: choice(before, one), better: choice(before, other) };
          if (!HOLDS[reason.code](reason, facts))
            expect.fail(`${rules} deal ${number}, ${one} against ${other}: ${explainReason(reason)}`);
          expect([...themesUnder(rules), "general"]).toContain(reason.code);
          seen.add(reason.code);
        }
      }
    }
  }
  expect([...seen].sort()).toEqual([...THEMES, "general"].sort());
});

const puzzle = (waste, columns, unseen) =>
  parsePuzzle({ rules: "strict", waste, columns: COLUMNS.map((column) => columns[column] ?? []), unseen });

test("a run that stops one card short of the best is told so, and not that it spent the Ace", () => {
  const position = puzzle("2C", [["AC"], ["2H"], ["AD"], ["2D"], ["9S"]], ["8H", "TC"]);
  const { better, reason } = judgeAnswer(position, "123");
  expect(better).toBe("1234");
  expect(reason).toEqual({ code: "longer-run", played: 3, better: 4, next: parseCard("2D") });
  expect(explainReason(reason)).toMatch(/^This stopped early: the run could go on with the 2.*\.$/);
});

test("where both runs spend a card's last taker, the fault is in leaving the card", () => {
  const view = viewOf(puzzleStart(puzzle("6C", [["7H"], ["8D"], ["6D"], ["JS"]], ["5H", "TC"])));
  expect(explainReason(reasonFor(view, "13", "12"))).toMatch(/^This left the 8.* with no card to go on/);
});

/** Every legal run, in every order. */
const runsFrom = (position, run = "") => [
  run,
  ...playableColumns(position).flatMap((column) => runsFrom(playColumn(position, column), run + columnMove(column))),
];

/** By what its sentence says, the cards that a reason blames the run for taking, and for leaving. */
function blameIn(reason, { before, played }) {
  const sentence = explainReason(reason);
  if (/spent the last card/.test(sentence)) return { taking: takers(before, played.taken, reason.card) };
  if (/This put the|Stopping sooner|emptied its column/.test(sentence)) return { taking: [reason.card] };
  if (/The other|passed up|no card to go on|tallest/.test(sentence)) return { leaving: reason.card };
  return {};
}

test("no reason blames a move that the better run also makes, and a run on the way to it has stopped early", () => {
  const counts = { taking: 0, leaving: 0, early: 0 };
  for (const rules of RULE_SETS) {
    for (let number = 101n; number <= 140n; number++) {
      const layout = dealLayout(number);
      const random = randomFrom(layout);
      const { moves } = playLongestRun(startPosition(rules, layout));
      for (const { position: before } of turnsOf(stepsOf({ rules, layout: formatLayout(layout), moves }))) {
        const view = viewOf(before);
        const runs = runsFrom(before);
        const anyOf = (list) => list[random(list.length)];
        const stops = stopsByMove(view).flat();
        for (let trial = 0; trial < Math.min(runs.length, 12); trial++) {
          // The rule holds whichever stop the search prefers.
          const [run, best] = [anyOf(runs), anyOf(stops).run];
          const options = stops
            .map((stop) => ({ run: stop.run, score: isSameStop(stop.run, best) ? 0 : 1 }))
            .sort((a, b) => a.score - b.score);
          if (!options.some((option) => isSameStop(option.run, run)) || isSameStop(run, best)) continue;
          const { better, reason } = judgeRun(view, options, run);
          const facts = { before, played: choice(before, run), better: choice(before, better) };
          const label = `${rules} deal ${number}, ${run} against ${better}: ${explainReason(reason)}`;
          expect(isSameStop(better, best), label).toBe(true);

          const { taking, leaving } = blameIn(reason, facts);
          if (taking) expect(facts.better.taken, label).not.toEqual(expect.arrayContaining(taking));
          if (leaving !== undefined) expect(facts.better.left, label).not.toContain(leaving);
          if (reason.spent !== undefined) {
            expect(takers(before, facts.played.taken, reason.card), label).toContain(reason.spent);
            expect(facts.better.left, label).toContain(reason.spent);
          }
          const isEarly = runs.some((other) => other.startsWith(run) && isSameStop(other, best));
          if (reason.code !== "missed-win") expect(/stopped early|This drew/.test(label), label).toBe(isEarly);
          counts.taking += Number(!!taking);
          counts.leaving += Number(leaving !== undefined);
          counts.early += Number(isEarly);
        }
      }
    }
  }
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(100);
});
