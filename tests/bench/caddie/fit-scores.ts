// Refits lib/solver/strokes/weights.json to the score caddie's own games. docs/coach.md gives the command.
import { writeFileSync } from "node:fs";
import { rankOf } from "@/lib/engine/card";
import { dealLayout } from "@/lib/engine/deal-number";
import { type Position, startPosition } from "@/lib/engine/position";
import { positionAfterMoves } from "@/lib/engine/replay";
import { RULE_SETS, type Rules } from "@/lib/engine/rules";
import { stopsByMove } from "@/lib/solver/stops";
import { adviseForScore } from "@/lib/solver/strokes/caddie";
import { expectedScores, featuresOf, isExact, roughScores } from "@/lib/solver/strokes/outlook";
import { RANKS } from "@/lib/solver/strokes/supply";
import { afterRun, heightsIn, stockLeftIn, type View, viewOf } from "@/lib/solver/view";
import { mean, sum } from "../solver/measure";
import { solveLinear } from "./linear";

/** Far from the deals that the benchmark plays. */
const FIRST_DEAL = 1_000_001;
const GAMES = 900;
const RIDGE = 0.3;
/** How much more an exact difference between two stops counts than the noisy level of one. */
const DIFFERENCE_WEIGHT = 8;

interface Sample {
  features: number[];
  error: number;
  weight: number;
}

const stopsIn = (view: View) => stopsByMove(view).flatMap((stops) => stops.map(({ heights }) => heights));

/** The rough score of standing here, and how much worse than average the card about to be drawn is. */
function standing(position: Position) {
  const view = viewOf(position);
  const byRank = RANKS.map((rank) => stopsIn({ ...view, waste: rank * 4 }));
  const [rough, ...scores] = roughScores(view, [heightsIn(view), ...byRank.flat()]);
  const best = byRank.map(({ length }) => Math.min(...scores.splice(0, length)));
  const average = sum(best.map((score, rank) => score * view.unseen[rank])) / stockLeftIn(view);
  const luck = best[rankOf(positionAfterMoves(position, "d").waste)] - average;
  return { features: featuresOf(view, heightsIn(view), rough), rough, luck };
}

/** How each good stop differs from the best one, at a position where scores are exact. */
function differences(view: View): Sample[] {
  const stops = [...new Map(stopsIn(view).map((heights) => [heights.join(""), heights])).values()];
  const [exact, rough] = [expectedScores(view, stops), roughScores(view, stops)];
  const features = stops.map((heights, stop) => featuresOf(view, heights, rough[stop]));
  const best = exact.indexOf(Math.min(...exact));
  return stops.map((_, stop) => ({
    features: features[stop].map((feature, index) => feature - features[best][index]),
    error: exact[stop] - rough[stop] - (exact[best] - rough[best]),
    weight: (DIFFERENCE_WEIGHT * Math.exp((exact[best] - exact[stop]) / 1.5)) / Math.sqrt(stops.length),
  }));
}

/** Each stop chosen on an estimate is labelled with the first exact score after it, less the luck in between. */
function samplesFrom(rules: Rules, number: number): Sample[] {
  const stood: ReturnType<typeof standing>[] = [];
  let position = startPosition(rules, dealLayout(BigInt(number)));
  while (!isExact(viewOf(position))) {
    const view = viewOf(position);
    const run = stopsIn(view).length > 1 ? adviseForScore(view).run : "";
    if (afterRun(view, run).columns.flat().length === 0) return [];
    position = positionAfterMoves(position, run);
    stood.push(standing(position));
    position = positionAfterMoves(position, "d");
  }
  const view = viewOf(position);
  const { score } = adviseForScore(view);
  const levels = stood.map(({ features, rough }, at) => ({
    features,
    error: score - sum(stood.slice(at).map(({ luck }) => luck)) - rough,
    weight: 1 / Math.sqrt(stood.length - at),
  }));
  return [...levels, ...differences(view)];
}

const samples = RULE_SETS.flatMap((rules, set) =>
  Array.from({ length: GAMES }, (_, game) => samplesFrom(rules, FIRST_DEAL + set * GAMES + game)).flat(),
);
const terms = samples[0].features.map((_, index) => index);
const moment = (product: (sample: Sample) => number) => sum(samples.map((sample) => sample.weight * product(sample)));
const weights = solveLinear(
  terms.map((i) => [
    ...terms.map((j) => moment(({ features }) => features[i] * features[j]) + (i === j ? RIDGE : 0)),
    moment(({ features, error }) => features[i] * error),
  ]),
);
console.error(`${samples.length} samples, with a mean error of ${mean(samples.map(({ error }) => error))} to correct`);
writeFileSync("lib/solver/strokes/weights.json", JSON.stringify(weights.map((weight) => Number(weight.toFixed(3)))));
