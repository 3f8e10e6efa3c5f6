// What a built deal must be like.
import { rankOf } from "../engine/card";
import type { Level } from "../engine/deal";
import { COLUMN_CARDS, COLUMN_HEIGHT, type Layout } from "../engine/layout";
import { playableColumns, startPosition } from "../engine/position";
import type { Rules } from "../engine/rules";
import { CROWD_GAMES, type Form, formOf, seedOf } from "./crowd";
import { referenceWinRate } from "./reference-players";

/** Bounds on a layout's chance. */
export interface Aim {
  least: number;
  most: number;
  /** A beginner deal forgives careless play. Any other rewards looking ahead. */
  beginner?: true;
}

export const LEVEL_AIMS: Record<Level, Aim> = {
  beginner: { least: 0.85, most: 1, beginner: true },
  easy: { least: 0.6, most: 0.75 },
  medium: { least: 0.38, most: 0.52 },
  hard: { least: 0.15, most: 0.28 },
};

/** The promise is 75%. The rest allows for the error of measuring it. */
const CARELESS_WINS = 0.775;
/** Likewise, the promise is 10 points. */
export const MIN_FORESIGHT = 0.15;
/** Turns in a game at which more than one card fits. */
const MIN_CHOICES = 5;
/** Of the 28 cards that lie on another. A shuffle has four on average. */
const MAX_STACKED_NEIGHBOURS = 6;

/** Cards that lie on one a rank away. Many of them would give away that a deal was arranged. */
export function stackedNeighbours(layout: Layout): number {
  let count = 0;
  for (let index = 1; index < COLUMN_CARDS; index++) {
    if (index % COLUMN_HEIGHT > 0 && Math.abs(rankOf(layout[index]) - rankOf(layout[index - 1])) === 1) count += 1;
  }
  return count;
}

export const looksShuffled = (rules: Rules, layout: Layout): boolean =>
  stackedNeighbours(layout) <= MAX_STACKED_NEIGHBOURS && playableColumns(startPosition(rules, layout)).length > 0;

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** Why a layout misses an aim, or null if it meets it. The caddie's game is dear, and is left to the builder. */
export function flawOf(rules: Rules, layout: Layout, aim: Aim, form: Form = formOf(rules, layout)): string | null {
  if (form.winRate < aim.least || form.winRate > aim.most) {
    return `its chance is ${percent(form.winRate)}, not from ${percent(aim.least)} to ${percent(aim.most)}`;
  }
  if (!looksShuffled(rules, layout)) return "it looks arranged, or opens with no play";
  if (form.choices < MIN_CHOICES) return "it offers too few choices";
  if (!aim.beginner) return form.foresight < MIN_FORESIGHT ? "looking ahead does not pay" : null;
  const careless = referenceWinRate(rules, layout, "careless", CROWD_GAMES, seedOf(rules, layout));
  return careless < CARELESS_WINS ? `the careless player wins only ${percent(careless)} of games` : null;
}
