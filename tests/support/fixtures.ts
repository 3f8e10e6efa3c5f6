import { readFileSync } from "node:fs";

// From the root, so that the path also holds in the benchmarks' bundles.
function readTable(name: string) {
  const text = readFileSync(new URL(`../../tests/fixtures/${name}`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"));
}

/** Deals 1–300 with the best score under each rule set. Zero or less means winnable. */
export const referenceDeals = readTable("reference-deals.tsv").map(([number, layout, strict, queens, wrap]) => ({
  number,
  layout,
  best: { strict: Number(strict), queens: Number(queens), wrap: Number(wrap) },
}));

/** Large deal numbers as the pysol_cards library deals them. */
export const largeDeals = readTable("deal-numbers.tsv").map(([number, layout]) => ({ number, layout }));

/** Games of the reference players, with the exact score to expect and the strokes that their choices lost. */
export const exactlyValued = (name: "exact-strokes" | "exact-strokes-unseen") =>
  readTable(`${name}.tsv`).map(([rules, layout, moves, score, expected, lost]) => ({
    game: { rules, layout, moves },
    score: Number(score),
    expected: Number(expected),
    lost: Number(lost),
  }));
