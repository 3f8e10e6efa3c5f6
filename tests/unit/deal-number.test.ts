import { expect, test } from "vitest";
import { dealLayout, MAX_DEAL_NUMBER, parseDealNumber } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { largeDeals, referenceDeals } from "../support/fixtures";

test("numbered deals are PySolFC's", () => {
  const deals = [...referenceDeals, ...largeDeals];
  expect(deals).toHaveLength(307);
  for (const { number, layout } of deals) expect(formatLayout(dealLayout(BigInt(number))), number).toBe(layout);
});

test.each([
  ["1", 1n],
  ["00042", 42n],
  ["99999999999999999999", MAX_DEAL_NUMBER],
])("%s is a deal number", (text, number) => {
  expect(parseDealNumber(text)).toBe(number);
});

test.each(["", "0", "-1", "1.5", "1e3", "0x10", " 1", "1\n", "１", "100000000000000000000"])("%j is not", (text) => {
  expect(parseDealNumber(text)).toBeNull();
});

test("a number out of range is never dealt", () => {
  expect(() => dealLayout(0n)).toThrow(RangeError);
  expect(() => dealLayout(MAX_DEAL_NUMBER + 1n)).toThrow(RangeError);
});
