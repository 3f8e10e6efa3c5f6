import type { Step } from "../engine/replay";
import type { Hindsight } from "../solver/hindsight";
import { accountFor, type Decision, type StrokesReview } from "../solver/strokes/account";
import type { Weighing } from "../solver/strokes/options";
import type { LoggedGame } from "../solver/strokes/review";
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

/** Which of a game's plays to review, and the place among its moves to open at. */
export interface ReviewPlace {
  id: string;
  ending?: "first" | "final";
  index?: number;
}

export function reviewPath({ id, ending, index }: ReviewPlace): string {
  const query = [ending === "first" && "try=first", index !== undefined && `move=${index + 1}`].filter(Boolean);
  return query.length === 0 ? `/games/${id}` : `/games/${id}?${query.join("&")}`;
}

export function reviewPlaceAt({ pathname, searchParams }: URL): ReviewPlace {
  const move = Number(searchParams.get("move"));
  return {
    id: pathname.split("/")[2].toLowerCase(),
    ending: searchParams.get("try") === "first" ? "first" : "final",
    index: Number.isInteger(move) && move > 0 ? move - 1 : undefined,
  };
}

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
