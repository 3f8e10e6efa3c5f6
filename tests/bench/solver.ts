// The exact solver against the textbook one, in alternating blocks of deals so that both meet the same machine.
import { startPosition } from "@/lib/engine/position";
import { RULE_SETS } from "@/lib/engine/rules";
import { findDeals } from "@/lib/solver/find-deals";
import { sharedKernel } from "@/lib/solver/kernel";
import { solve, verdict } from "@/lib/solver/solve";
import { machine, mean, numberedLayouts, quantile, rounded, sum, target, timed } from "./solver/measure";
import { textbookVerdict } from "./solver/textbook";

const DEALS = 300;
const BLOCK = 50;
const METHODS = {
  textbook: (rules, layout) => textbookVerdict(rules, layout),
  verdict: (rules, layout) => verdict(startPosition(rules, layout)).winnable,
  "best score": (rules, layout) => solve(startPosition(rules, layout)).winnable,
} satisfies Record<string, typeof textbookVerdict>;
const NAMES = Object.keys(METHODS) as (keyof typeof METHODS)[];

// Other deals than the timed ones give the compiler time to optimise.
for (const layout of numberedLayouts(1001, 10)) textbookVerdict("wrap", layout);
for (const layout of numberedLayouts(1001, 300)) solve(startPosition("wrap", layout));

const layouts = numberedLayouts(1, DEALS);
const totals = { textbook: 0, verdict: 0, "best score": 0 };
const rows = [];
for (const rules of RULE_SETS) {
  const runs = NAMES.map(() => [] as { result: boolean; ms: number }[]);
  for (let first = 0; first < DEALS; first += BLOCK) {
    const block = layouts.slice(first, first + BLOCK);
    NAMES.forEach((name, index) =>
      runs[index].push(...block.map((layout) => timed(() => METHODS[name](rules, layout)))),
    );
  }
  for (const [index, method] of NAMES.entries()) {
    const wrong = runs[index].findIndex(({ result }, deal) => result !== runs[0][deal].result);
    if (wrong >= 0)
      throw new Error(`The ${method} of deal ${wrong + 1} under ${rules} rules differs from the textbook's.`);
    const times = runs[index].map(({ ms }) => ms);
    const worst = Math.max(...times);
    totals[method] += sum(times);
    rows.push({
      rules,
      method,
      mean: rounded(mean(times)),
      p99: rounded(quantile(times, 0.99)),
      worst: rounded(worst),
      "worst deal": times.indexOf(worst) + 1,
    });
  }
}
console.log(`CPU milliseconds a deal, deals 1–${DEALS}. ${machine}.`);
console.table(rows);

const pools = timed(() => RULE_SETS.map((rules) => findDeals(rules, 1_000_000n, 1000)));

const verdictRatio = totals.textbook / totals.verdict;
const bestRatio = totals.textbook / totals["best score"];
const megabytes = sharedKernel().exports.memory.buffer.byteLength / 1e6;
target(`verdicts are ${rounded(verdictRatio)} times faster than the textbook's (at least 200)`, verdictRatio >= 200);
target(`best scores are ${rounded(bestRatio)} times faster than its verdicts (at least 20)`, bestRatio >= 20);
target(`working memory is ${rounded(megabytes)} MB (under 16)`, megabytes < 16);
target(`3,000 pool deals take ${rounded(pools.ms / 1000)} s (under 30)`, pools.ms < 30_000);
