import { parseDealNumber } from "./deal-number";
import { PAR } from "./position";

export const HOLES = 9;
export const HOLE_NUMBERS = Array.from({ length: HOLES }, (_, index) => index + 1);

/** A game's place in a round. A round is nothing but its games, so it saves and merges as they do. */
export interface RoundHole {
  id: string;
  /** Counted from 1. */
  hole: number;
  /** The nine deal numbers, joined by dashes. */
  course: string;
}

export function parseCourse(text: string): bigint[] | null {
  const numbers = text.split("-", HOLES + 1).map(parseDealNumber);
  return numbers.length === HOLES && numbers.every((number) => number !== null) ? numbers : null;
}

export const formatCourse = (numbers: readonly (bigint | string)[]): string => numbers.join("-");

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
