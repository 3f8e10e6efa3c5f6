import { type Stop, stopsByMove } from "../stops";
import { type View } from "../view";
import { expectedScores, isExact } from "./outlook";

/** A run, and the score to expect from stopping at its end. */
export interface Option {
  run: string;
  score: number;
}

/** Every way to play one decision. */
export interface Weighing {
  /** Best first. Among equals the longer run leads. Runs that take the same cards have the same score. */
  options: Option[];
  exact: boolean;
}

/** Scores are rounded to this, so that those equal but for the kernel's rounding are equal. */
const GRAIN = 1024;

/** Each stop with its score, best first. */
export const rankOptions = (stops: readonly Stop[], scores: readonly number[]): Option[] =>
  stops
    .map(({ run }, index) => ({ run, score: Math.round(scores[index] * GRAIN) / GRAIN }))
    .sort((a, b) => a.score - b.score || b.run.length - a.run.length);

/** The game must not be over. */
export function weigh(view: View): Weighing {
  const stops = stopsByMove(view).flat();
  const scores = expectedScores(
    view,
    stops.map(({ heights }) => heights),
  );
  return { options: rankOptions(stops, scores), exact: isExact(view) };
}
