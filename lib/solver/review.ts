import type { Position } from "../engine/position";
import { type MoveChance, moveChances, viewOf } from "./caddie";
import { solve, verdict } from "./solve";

/** What perfect knowledge says of a game. */
export interface Hindsight {
  best: number;
  /** A route from the deal to its best score. */
  route: string;
  /** The index of the move after which there was no win, or null if there always or never was one. */
  fatalMove: number | null;
}

/** `positions` runs from the deal to the end, one for each move and one more. */
export function hindsight(positions: readonly Position[]): Hindsight {
  const { winnable, best, route } = solve(positions[0]);
  const firstLost = winnable ? positions.findIndex((position) => !verdict(position).winnable) : -1;
  return { best, route, fatalMove: firstLost < 0 ? null : firstLost - 1 };
}

/** The caddie's chance after each legal move, best first. It sees only what the player saw. */
export const optionsAt = (position: Position): MoveChance[] =>
  moveChances(viewOf(position)).sort((a, b) => b.chance - a.chance);
