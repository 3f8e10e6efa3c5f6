import { parseLayout } from "../../engine/layout";
import { attemptSteps, replayLog, type Step } from "../../engine/replay";
import type { Rules } from "../../engine/rules";
import { viewOf } from "../view";
import { accountFor, type StrokesReview, turnsOf } from "./account";
import { weigh, type Weighing } from "./options";

export interface LoggedGame {
  rules: Rules;
  layout: string;
  /** A legal move log. Only the moves that stood at its end count. */
  moves: string;
}

export const stepsOf = ({ rules, layout, moves }: LoggedGame): Step[] =>
  attemptSteps(replayLog(rules, parseLayout(layout), moves).step);

export const weighTurns = (game: LoggedGame): Weighing[] =>
  turnsOf(stepsOf(game)).map(({ position }) => weigh(viewOf(position)));

export const reviewStrokes = (game: LoggedGame): StrokesReview => accountFor(stepsOf(game), weighTurns(game));
