import { expect, test } from "vitest";
import { RULE_SETS } from "@/lib/engine/rules";
import { texts } from "@/lib/messages/t";
import { agrees } from "@/lib/research/compare";
import { findingsOf } from "@/lib/research/findings";
import { meanOf, shareOf } from "@/lib/research/intervals";
import { exactNoFirstPlay, PUBLISHED, type PublishedFigure } from "@/lib/research/published";
import { STUDY } from "@/lib/research/study";
import { addTally, emptyTally, tallyBatch } from "@/lib/research/tally";
import { referenceDeals } from "../support/fixtures";

test.each([
  [5, 10, 0.2366, 0.7634],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
  [81, 263, 0.2553, 0.3662],
])("the Wilson interval of %i in %i", (count, deals, low, high) => {
  expect(shareOf(count, deals)).toMatchObject({ low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });
});

test("a mean needs two results for an interval", () => {
  expect(meanOf({ 3: 1 })).toBeNull();
  expect(meanOf({ 1: 2, 4: 1 })).toMatchObject({ value: 2, high: expect.closeTo(3.96, 2), deals: 3 });
});

test.each(RULE_SETS)("batches add up to the reference scores under %s rules", (rules) => {
  const total = emptyTally();
  addTally(total, tallyBatch({ rules, first: 41n, deals: 60, caddieDeals: 0 }));
  addTally(total, tallyBatch({ rules, first: 1n, deals: 40, caddieDeals: 2 }));
  const findings = findingsOf(rules, total);

  const scores = referenceDeals.slice(0, 100).map(({ best }) => best[rules]);
  const wins = scores.filter((score) => score <= 0);
  expect(findings.bestScores.flatMap(({ score, count }) => Array(count).fill(score))).toEqual(
    scores.sort((a, b) => a - b),
  );
  expect(findings.winnable?.value).toBe(wins.length / 100);
  expect(findings.bestRouteStock?.value).toBeCloseTo(-wins.reduce((sum, score) => sum + score) / wins.length);
  expect(findings.firstRouteStock!.value).toBeLessThanOrEqual(findings.bestRouteStock!.value);
  expect(findings.caddieWins?.deals).toBe(2);
});

test("the exact share of deals with no first play", () => {
  expect(RULE_SETS.map((rules) => (100 * exactNoFirstPlay(rules)).toFixed(1))).toEqual(["35.4", "31.9", "27.8"]);
});

test("the checked-in study is consistent with the published shares of winnable deals", () => {
  const [, queens, wrap] = STUDY.findings.map(({ winnable }) => winnable!);
  expect(STUDY.deals).toBe(100_000);
  expect(queens.low).toBeLessThanOrEqual(0.45109);
  expect(queens.high).toBeGreaterThanOrEqual(0.45109);
  expect(wrap.low).toBeLessThanOrEqual(0.932);
  expect(wrap.high).toBeGreaterThanOrEqual(0.922);
});

test("only some published figures disagree with the study, and each of those has a reason", () => {
  const ours = ({ rules, measure }: PublishedFigure) =>
    STUDY.findings.find((found) => found.rules === rules)![measure]!;
  const differing = PUBLISHED.filter((figure) => !agrees(figure, ours(figure)));
  expect([...new Set(differing.map(({ measure }) => measure))].sort()).toEqual(
    Object.keys(texts("research.reasonsToDiffer")).sort(),
  );
  expect(differing.map(({ measure }) => measure)).not.toContain("winnable");
});
