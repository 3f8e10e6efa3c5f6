import { cardsLeft, type Position, stockLeft } from "../engine/position";
import { reach } from "./search";

export interface Verdict {
  winnable: boolean;
  /** A winning route, or null when there is none. */
  route: string | null;
}

export interface Solution {
  winnable: boolean;
  /** The lowest score that perfect play reaches. */
  best: number;
  /** Moves that end in a win or a loss with that score. */
  route: string;
}

const drawsIn = (route: string): number => route.split("d").length - 1;

/** Whether the position can be won. Much quicker than finding its best score. */
export function verdict(position: Position): Verdict {
  const route = reach(position, 0, false);
  return { winnable: route !== null, route };
}

/** The best score from a position, and a route to it. */
export function solve(position: Position): Solution {
  const win = reach(position, 0, false);
  const winnable = win !== null;
  const scoreAfter = (route: string): number =>
    cardsLeft(position) - (route.length - drawsIn(route)) || drawsIn(route) - stockLeft(position);

  let route = win ?? "";
  for (let stricter = winnable; scoreAfter(route) !== 1; stricter = true) {
    const better = reach(position, scoreAfter(route) - 1, stricter);
    if (better === null) break;
    route = better;
  }
  const idleDraws = winnable ? 0 : stockLeft(position) - drawsIn(route);
  return { winnable, best: scoreAfter(route), route: route + "d".repeat(idleDraws) };
}
