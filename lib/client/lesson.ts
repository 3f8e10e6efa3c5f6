// One idea, shown by one run on a small board. Its scores were worked out beforehand, so the page needs no solver.
import { type CardMove, movesOf } from "../engine/move";
import { playableColumns } from "../engine/position";
import { parsePuzzle, puzzleStart } from "../engine/puzzle";
import type { Reason, Theme } from "../engine/reason";
import { positionAfterMoves, replayFrom, type Step } from "../engine/replay";
import type { Rules } from "../engine/rules";
import type { StoredLesson } from "../engine/tour/courses";
import STORED from "../engine/tour/lessons.json" with { type: "json" };
import { judgeRun } from "../solver/strokes/judgement";
import { viewOf } from "../solver/view";

export interface Lesson extends Omit<StoredLesson, "position"> {
  start: Step;
}

/** Undefined for a theme that cannot come up under the rules. */
export function lessonOn(rules: Rules, theme: Theme): Lesson | undefined {
  const stored = (STORED[rules] as Partial<Record<Theme, StoredLesson>>)[theme];
  return stored && { ...stored, start: replayFrom(puzzleStart(parsePuzzle(stored.position))).step };
}

export interface Moral {
  isRight: boolean;
  /** The run to learn from: the player's own if it was wrong, and else the tempting one. */
  worse: string;
  reason: Reason;
  lost: number;
}

export function moralOf({ start, options, trap }: Lesson, run: string): Moral {
  const judge = (tried: string): ReturnType<typeof judgeRun> => judgeRun(viewOf(start.position), options, tried);
  const worse = judge(run).reason ? run : trap;
  const { reason, lost } = judge(worse);
  return { isRight: worse !== run, worse, reason: reason!, lost };
}

/** The next move of the best run, ending with the draw if cards would still fit. None once `run` has left it. */
export function nextOfBest({ start, options: [best] }: Lesson, run: string): CardMove[] {
  if (!best.run.startsWith(run)) return [];
  const stopsShort = playableColumns(positionAfterMoves(start.position, best.run)).length > 0;
  return movesOf(best.run.slice(run.length) + (stopsShort ? "d" : "")).slice(0, 1);
}
