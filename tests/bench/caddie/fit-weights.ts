// Refits lib/solver/caddie/weights.json to the caddie's own games. docs/solver.md gives the command.
import { writeFileSync } from "node:fs";
import { dealLayout } from "@/lib/engine/deal-number";
import { statusOf } from "@/lib/engine/position";
import { applyMoves, startReplay } from "@/lib/engine/replay";
import { RULE_SETS, type Rules } from "@/lib/engine/rules";
import { advise, viewOf } from "@/lib/solver/caddie";
import { featuresOf, logistic, tightSpans } from "@/lib/solver/caddie/features";
import { isExact, standingValues } from "@/lib/solver/caddie/outlook";
import { heightsIn } from "@/lib/solver/view";
import { solveLinear } from "./linear";

/** Far from the deals that the benchmark and the study play. */
const FIRST_DEAL = 1_000_001;
const GAMES = 2000;
const RIDGE = 0.02;

interface Sample {
  features: number[];
  chance: number;
}

/** Each draw made on an estimate, labelled with the first exact chance after it, which varies less than the result. */
function samplesFrom(rules: Rules, number: number): Sample[] {
  const draws: number[][] = [];
  let replay = startReplay(rules, dealLayout(BigInt(number)));
  for (;;) {
    const advice = advise(viewOf(replay.step.position));
    if (advice === null || advice.exact || advice.chance === 0 || advice.chance === 1) {
      return draws.map((features) => ({ features, chance: advice?.chance ?? 0 }));
    }
    replay = applyMoves(replay, advice.run);
    const view = viewOf(replay.step.position);
    if (isExact(view) || statusOf(replay.step.position) !== "playing") continue;
    const heights = heightsIn(view);
    const [value] = standingValues(view, [heights]);
    draws.push(featuresOf(view, heights, value, tightSpans(view, heights)!));
    replay = applyMoves(replay, "d");
  }
}

/** Ridge logistic regression by Newton's method. */
function fit(samples: Sample[]) {
  let weights = samples[0].features.map(() => 0);
  for (let round = 0; round < 20; round++) {
    const rows = weights.map((weight, i) => [...weights.map((_, j) => (i === j ? RIDGE : 0)), -RIDGE * weight]);
    for (const { features, chance } of samples) {
      const guess = logistic(weights, features);
      features.forEach((a, i) => {
        features.forEach((b, j) => (rows[i][j] += a * b * guess * (1 - guess)));
        rows[i][features.length] += a * (chance - guess);
      });
    }
    const step = solveLinear(rows);
    weights = weights.map((weight, i) => weight + step[i]);
  }
  return weights.map((weight) => Number(weight.toFixed(3)));
}

const fitted = RULE_SETS.map((rules) => {
  const samples = Array.from({ length: GAMES }, (_, game) => samplesFrom(rules, FIRST_DEAL + game)).flat();
  console.error(`${rules}: ${samples.length} draws`);
  return [rules, fit(samples)];
});
writeFileSync("lib/solver/caddie/weights.json", JSON.stringify(Object.fromEntries(fitted)));
