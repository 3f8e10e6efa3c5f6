import { expect, test } from "vitest";
import { dealLayout, MAX_DEAL_NUMBER } from "@/lib/engine/deal-number";
import { parseLayout } from "@/lib/engine/layout";
import { RULE_SETS } from "@/lib/engine/rules";
import { describeDeal } from "@/lib/solver/describe-deal";
import { findDeals } from "@/lib/solver/find-deals";
import { referenceDeals } from "../support/fixtures";

test.each(RULE_SETS)("finds the wanted number of each difficulty under %s rules", (rules) => {
  const deals = findDeals({ rules, wanted: { easy: 2, medium: 3, hard: 1 }, firstNumber: 50_000n });
  expect(deals.map(({ difficulty }) => difficulty).sort()).toEqual("easy easy hard medium medium medium".split(" "));
  for (const deal of deals) expect(deal).toEqual(describeDeal(rules, dealLayout(BigInt(deal.number!)), deal.number));
});

test("the scan goes on from deal 1 after the last number", () => {
  const deals = findDeals({ rules: "wrap", wanted: { easy: 1, medium: 1, hard: 1 }, firstNumber: MAX_DEAL_NUMBER });
  expect(Number(deals[2].number)).toBeLessThan(100);
});

test("a count that is not a whole number is refused", () => {
  const wanted = { easy: 0.5, medium: 0, hard: 0 };
  expect(() => findDeals({ rules: "wrap", wanted, firstNumber: 1n })).toThrow("easy deals");
});

test("an unwinnable deal has no difficulty", () => {
  const { number, layout, best } = referenceDeals.find((deal) => deal.best.strict > 0)!;
  const expected = { rules: "strict", layout, number, winnable: false, best: best.strict, difficulty: null };
  expect(describeDeal("strict", parseLayout(layout), number)).toEqual(expected);
});
