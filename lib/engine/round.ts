import { dealLayout, parseDealNumber } from "./deal-number";
import { formatLayout, parseLayout } from "./layout";
import { formatLayoutCode, parseLayoutCode } from "./layout-code";
import { PAR } from "./position";

export const HOLES = 9;
export const HOLE_NUMBERS = Array.from({ length: HOLES }, (_, index) => index + 1);

/** A game's place in a round. A round is nothing but its games, so it saves and merges as they do. */
export interface RoundHole {
  id: string;
  /** Counted from 1. */
  hole: number;
  /** The nine deals, joined by dashes. Each is a shuffle's number, or the code of a layout that has none. */
  course: string;
}

interface HoleDeal {
  layout: string;
  number: string | null;
}

/** A course in its one spelling, with no leading zeros, or null if the text is no course. */
export function parseCourse(text: string): string | null {
  const holes = text.split("-", HOLES + 1).map((hole) => (parseLayoutCode(hole) ? hole : parseDealNumber(hole)));
  return holes.length === HOLES && !holes.includes(null) ? holes.join("-") : null;
}

export const formatCourse = (deals: readonly HoleDeal[]): string =>
  deals.map(({ layout, number }) => number ?? formatLayoutCode(parseLayout(layout))).join("-");

export function dealAt(course: string, hole: number): HoleDeal {
  const text = course.split("-")[hole - 1];
  const built = parseLayoutCode(text);
  return { layout: formatLayout(built ?? dealLayout(BigInt(text))), number: built ? null : text };
}

/** The round's id with the hole as its last digit, so that every device starts the same game. Hole 0 is the round itself. */
export const holeGameId = (roundId: string, hole: number): string => roundId.slice(0, -1) + hole;

/** A concession is the log at which a hole was given up. If two devices each made one, the same one stands on both. */
export function earlierConcession(a: string | null, b: string | null): string | null {
  if (a === null || b === null) return a ?? b;
  return (a.length === b.length ? a < b : a.length < b.length) ? a : b;
}

/** A card's scores, with null for a hole that is still open. */
export type Scores = readonly (number | null)[];

export const holesScored = (scores: Scores): number => scores.filter((score) => score !== null).length;
export const totalOf = (scores: Scores): number => scores.reduce<number>((sum, score) => sum + (score ?? 0), 0);
export const overPar = (scores: Scores): number => totalOf(scores) - PAR * holesScored(scores);
