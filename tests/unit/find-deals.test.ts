import { expect, test } from "vitest";
import { dealLayout, MAX_DEAL_NUMBER } from "@/lib/engine/deal-number";
import { parseLayout } from "@/lib/engine/layout";
import { RULE_SETS } from "@/lib/engine/rules";
import { describeDeal } from "@/lib/solver/describe-deal";
import { findDeals } from "@/lib/solver/find-deals";
import { referenceDeals } from "../support/fixtures";

test.each(RULE_SETS)("finds every winnable shuffle in turn under %s rules", (rules) => {
  const deals = findDeals(rules, 1n, 6);
  const winnable = referenceDeals.filter(({ best }) => best[rules] <= 0).slice(0, 6);
  expect(deals.map(({ number }) => number)).toEqual(winnable.map(({ number }) => number));
  for (const deal of deals) expect(deal).toEqual(describeDeal(rules, dealLayout(BigInt(deal.number!)), deal.number));
});

test("the scan goes on from deal 1 after the last number", () => {
  expect(Number(findDeals("wrap", MAX_DEAL_NUMBER, 2)[1].number)).toBeLessThan(3);
});

test("an unwinnable deal has no difficulty", () => {
  const { number, layout, best } = referenceDeals.find((deal) => deal.best.strict > 0)!;
  const expected = { rules: "strict", layout, number, winnable: false, best: best.strict, difficulty: null };
  expect(describeDeal("strict", parseLayout(layout), number)).toEqual(expected);
});
