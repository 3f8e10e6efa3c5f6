import { parseLayout } from "../../engine/layout";
import { scoreOf } from "../../engine/position";
import { attemptSteps, replayLog, type Step } from "../../engine/replay";
import type { Rules } from "../../engine/rules";
import { viewOf } from "../view";
import { accountFor, type StrokesReview, turnsOf } from "./account";
import { weigh } from "./options";

export interface LoggedGame {
  rules: Rules;
  layout: string;
  /** A legal move log. Only the moves that stood at its end count. */
  moves: string;
}

export const stepsOf = ({ rules, layout, moves }: LoggedGame): Step[] =>
  attemptSteps(replayLog(rules, parseLayout(layout), moves).step);

/** Reviews a game that was played to an end. */
export function reviewStrokes(game: LoggedGame): StrokesReview {
  const steps = stepsOf(game);
  const turns = turnsOf(steps);
  const weighings = turns.map(({ position }) => weigh(viewOf(position)));
  return accountFor(turns, weighings, scoreOf(steps[steps.length - 1].position));
}
