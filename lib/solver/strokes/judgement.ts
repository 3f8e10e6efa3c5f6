// Apart from the searches, so that a page can judge a try without loading the solver.
import type { Reason } from "../../engine/reason";
import { isSameStop, stopsByMove } from "../stops";
import { afterRun, type View } from "../view";
import type { Option } from "./options";
import { reasonFor } from "./reasons";

/** `better` and `reason` are null when nothing was lost. */
export type Judgement = { lost: number } & ({ better: null; reason: null } | { better: string; reason: Reason });

/** Less than this is no loss that a player could see or learn from. */
const TRIFLE = 0.01;
/** A smaller loss goes unremarked, since it could read as 0.0 strokes. */
export const SLIP = 0.1;

export const scoreAfter = (options: readonly Option[], run: string): number =>
  options.find((option) => isSameStop(option.run, run))!.score;

const sharedStart = (a: string, b: string): number => [...`${a}.`].findIndex((move, index) => move !== b[index]);

/** Of the ways to the best stop, the one that keeps longest to the played run shows the difference best. */
function wayToBest(view: View, options: readonly Option[], played: string): string {
  // `options` lacks some orders of the same cards, so the played one is carried on here.
  const onward = stopsByMove(afterRun(view, played)).flatMap((stops) => stops.map(({ run }) => played + run));
  return [...options.map(({ run }) => run), ...onward]
    .filter((run) => isSameStop(run, options[0].run))
    .sort((a, b) => sharedStart(b, played) - sharedStart(a, played))[0];
}

/** Judges a legal run by `options` alone, which are best first. */
export function judgeRun(view: View, options: readonly Option[], run: string): Judgement {
  const lost = scoreAfter(options, run) - options[0].score;
  if (lost < TRIFLE) return { lost: 0, better: null, reason: null };
  const better = wayToBest(view, options, run);
  return { lost, better, reason: reasonFor(view, run, better) };
}
