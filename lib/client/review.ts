import type { Step } from "../engine/replay";
import { resultOf } from "../engine/result";
import type { Hindsight } from "../solver/hindsight";
import { accountFor, type Decision, type StrokesReview } from "../solver/strokes/account";
import type { Weighing } from "../solver/strokes/options";
import type { LoggedGame } from "../solver/strokes/review";
import type { SavedGame } from "./games/saved-game";
import { Observable, type Readable } from "./observable";
import { askSolver } from "./solver/ask-solver";

export interface Analysis {
  strokes: StrokesReview | null;
  /** Every way to play each decision. */
  weighings: Weighing[];
  hindsight: Hindsight | null;
  /** What stopped the work, if anything did. */
  failure: Error | null;
}

export const NOT_ANALYSED: Analysis = { strokes: null, weighings: [], hindsight: null, failure: null };

/** A decision that lost this much is worth a second look. Less lies within an estimate's error. */
const MISTAKE = 0.5;

export const reviewedLog = (game: SavedGame): string | null => resultOf(game).final?.log ?? null;

export const isMistake = ({ lost }: Pick<Decision, "lost">): boolean => lost >= MISTAKE;

/** Costliest first. */
export const mistakesIn = ({ decisions }: StrokesReview): Decision[] =>
  decisions.filter(isMistake).sort((a, b) => b.lost - a.lost);

export function analyse(game: LoggedGame, steps: Step[]): Readable<Analysis> {
  const analysis = new Observable(NOT_ANALYSED);
  async function work(): Promise<void> {
    const weighings = await askSolver("weighTurns", game);
    analysis.patch({ weighings, strokes: accountFor(steps, weighings) });
    analysis.patch({ hindsight: await askSolver("hindsight", game) });
  }
  work().catch((failure: Error) => analysis.patch({ failure }));
  return analysis;
}
