// Positions late in a game with one best place to stop, proved by exact expectimax.
import { dealLayout } from "../../engine/deal-number";
import { formatLayout, STOCK_INDEX } from "../../engine/layout";
import { cardsLeft, type Position, startPosition, stockLeft } from "../../engine/position";
import { type PuzzlePosition, puzzleStart } from "../../engine/puzzle";
import { randomFrom } from "../../engine/random";
import type { Theme } from "../../engine/reason";
import type { Rules } from "../../engine/rules";
import { randomColumn } from "../columns";
import { longestRunPlayer } from "../longest-run";
import { isSameStop, stopsByMove } from "../stops";
import { countRanks, type View, viewOf } from "../view";
import { turnsOf } from "./account";
import { type Option, weigh } from "./options";
import { isExact } from "./outlook";
import { type LoggedGame, stepsOf } from "./review";
import { judgeRun, type Judgement } from "./judgement";

export interface Puzzle extends PuzzlePosition {
  solution: string;
  /** The reason that the solution beats the most tempting other run. */
  theme: Theme;
  /** Whether no run is longer than the solution. */
  isLongest: boolean;
  /** How many places there are to stop. */
  stops: number;
  /** Strokes by which the solution beats the next best. */
  margin: number;
}

const MAX_UNSEEN = 8;
/** Half a stroke, and room for rounding. */
const MARGIN = 0.505;
/** Mined puzzles are smaller than they may be, so that a person can work them out. */
const MINED = { unseen: 6, cards: 20, stops: 3 };

export const viewIn = (puzzle: PuzzlePosition): View => ({ ...puzzle, unseen: countRanks(puzzle.unseen) });

const distinct = <Run extends { run: string }>(runs: readonly Run[]): Run[] =>
  runs.filter(({ run }, index) => runs.findIndex((other) => isSameStop(other.run, run)) === index);

const longestOf = (options: readonly Option[]): Option =>
  options.reduce((longest, option) => (option.run.length > longest.run.length ? option : longest));

/** The position as a puzzle, if it is one. `tempting` is the run that it is meant to catch. */
function puzzleAt(position: Position, tempting?: string): Puzzle | null {
  const view = viewOf(position);
  if (stockLeft(position) === 0 || stockLeft(position) > MAX_UNSEEN || !isExact(view)) return null;
  const { options } = weigh(view);
  const [best, ...others] = distinct(options);
  if (others.length === 0 || others[0].score - best.score < MARGIN) return null;

  // Stopping short on the way to the solution tempts nobody.
  const rivals = others.filter(({ run }) => !best.run.startsWith(run));
  const trap = tempting ?? (rivals.length > 0 ? longestOf(rivals).run : best.run);
  const { reason } = judgeRun(view, options, trap);
  if (reason === null || reason.code === "general") return null;
  return {
    rules: view.rules,
    columns: view.columns.map((cards) => [...cards]),
    waste: view.waste,
    unseen: position.layout.slice(STOCK_INDEX + position.drawn).sort((a, b) => a - b),
    solution: best.run,
    theme: reason.code,
    isLongest: longestOf(others).run.length <= best.run.length,
    stops: others.length + 1,
    margin: others[0].score - best.score,
  };
}

/** Puzzles from one game of the longest-run player on a numbered deal. Many games have none. */
function puzzlesFromDeal(rules: Rules, number: number): Puzzle[] {
  const layout = dealLayout(BigInt(number));
  const random = randomFrom(layout);
  const { moves } = longestRunPlayer(startPosition(rules, layout), (tied) => randomColumn(tied, random))();
  return turnsOf(stepsOf({ rules, layout: formatLayout(layout), moves }))
    .map(({ position }) => position)
    .filter((position) => stockLeft(position) <= MINED.unseen && cardsLeft(position) <= MINED.cards)
    .filter((position) => distinct(stopsByMove(viewOf(position)).flat()).length >= MINED.stops)
    .flatMap((position) => puzzleAt(position) ?? []);
}

/** The puzzles of `count` numbered deals from `first` on, each with its deal's number. */
export const minePuzzles = (rules: Rules, first: number, count: number): (Puzzle & { deal: number })[] =>
  Array.from({ length: count }, (_, index) => first + index).flatMap((deal) =>
    puzzlesFromDeal(rules, deal).map((puzzle) => ({ ...puzzle, deal })),
  );

/** The puzzles that a player met in a game and got wrong, each with where it starts and the run that was played. */
export const missedPuzzles = (game: LoggedGame): (Puzzle & { index: number; played: string })[] =>
  turnsOf(stepsOf(game)).flatMap(({ index, position, played }) => {
    const puzzle = puzzleAt(position, played);
    return puzzle ? { ...puzzle, index, played } : [];
  });

/** The theme that each would be given if it were found today. `played` is the run of a player's own mistake. */
export const themesOf = (puzzles: (PuzzlePosition & { played?: string })[]): (Theme | undefined)[] =>
  puzzles.map((puzzle) => puzzleAt(puzzleStart(puzzle), puzzle.played)?.theme);

/** Judges a legal run. It solves the puzzle if it loses nothing. */
export function judgeAnswer(puzzle: PuzzlePosition, run: string): Judgement {
  const view = viewIn(puzzle);
  return judgeRun(view, weigh(view).options, run);
}
