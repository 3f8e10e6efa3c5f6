// The position that each lesson is played on. `golf tour lessons` finds them, and they ship as data.
import { formatPuzzle } from "../../engine/puzzle";
import { type Theme, themesUnder } from "../../engine/reason";
import type { Rules } from "../../engine/rules";
import type { StoredLesson } from "../../engine/tour/courses";
import { isSameStop } from "../stops";
import { judgeRun } from "../strokes/judgement";
import { weigh } from "../strokes/options";
import { minePuzzles, type Puzzle, viewIn } from "../strokes/puzzles";

const DEALS = 30_000;
/** Few enough cards to read at a glance, and enough to come that the idea decides, and not one known card. */
const IDEAL = { cards: 8, unseen: 3, run: 3 };

/** Lower is better: near the ideal, with few ways to go, and much at stake. */
function flawOf({ columns, unseen, stops, solution, margin, theme }: Puzzle): number {
  const cards = columns.flat().length;
  // A run that clears the board has the cards to itself, and should be long enough to show what a run is.
  if (theme === "missed-win") return Math.abs(cards - IDEAL.cards) + stops / 10;
  const fromIdeal = Math.abs(cards - IDEAL.cards) / 2 + 2 * Math.abs(unseen.length - IDEAL.unseen);
  return fromIdeal + Math.abs(solution.length - IDEAL.run) / 2 + stops / 2 - 2 * Math.min(margin, 1.5);
}

/** The puzzle as a lesson, if every run that goes as far as it can is either best or fails for the theme's reason. */
function lessonFrom(puzzle: Puzzle): StoredLesson | null {
  const view = viewIn(puzzle);
  const { options } = weigh(view);
  const traps = options.filter(
    ({ run }) =>
      !isSameStop(run, puzzle.solution) && !options.some((other) => other.run !== run && other.run.startsWith(run)),
  );
  if (traps.length === 0 || traps.some(({ run }) => judgeRun(view, options, run).reason?.code !== puzzle.theme))
    return null;
  return { position: formatPuzzle(puzzle), options, trap: traps[0].run };
}

/** For each theme, the plainest of its puzzles in the first numbered deals. */
export function findLessons(rules: Rules): Partial<Record<Theme, StoredLesson>> {
  const puzzles = minePuzzles(rules, 1, DEALS).sort((a, b) => flawOf(a) - flawOf(b));
  const lessons = themesUnder(rules).map((theme) => {
    for (const puzzle of puzzles) {
      const lesson = puzzle.theme === theme && puzzle.solution !== "" && lessonFrom(puzzle);
      if (lesson) return [theme, lesson];
    }
    throw new Error(`No deal up to ${DEALS} gives a lesson on ${theme} under ${rules} rules.`);
  });
  return Object.fromEntries(lessons);
}
