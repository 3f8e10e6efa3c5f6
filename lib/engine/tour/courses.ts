import type { PuzzlePosition } from "../puzzle";
import type { Theme } from "../reason";

/** From the easiest. Each teaches one theme, and every rule set has all nine. */
export const COURSES = [
  { id: "meadow", theme: "missed-win" },
  { id: "river", theme: "longer-run" },
  { id: "oaks", theme: "other-card" },
  { id: "pines", theme: "tall-column" },
  { id: "dunes", theme: "empty-column" },
  { id: "isle", theme: "stranded" },
  { id: "canyon", theme: "short-supply" },
  { id: "peak", theme: "set-up" },
  { id: "starlight", theme: "kept-link" },
] as const satisfies { id: string; theme: Theme }[];

export type Course = (typeof COURSES)[number];
export type CourseId = Course["id"];

/** A hole as `holes.json` has it. */
export interface StoredHole {
  /** Its layout's code. */
  code: string;
  best: number;
  chance: number;
}

/** A lesson as `lessons.json` has it. */
export interface StoredLesson {
  position: PuzzlePosition<string>;
  /** Every run, best first, with the exact score to expect after it. */
  options: { run: string; score: number }[];
  /** The tempting run, which fails for the lesson's reason. */
  trap: string;
}
