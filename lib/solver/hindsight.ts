import type { CardMove } from "../engine/move";
import type { Step } from "../engine/replay";
import { type MoveChance, moveChances, viewOf } from "./caddie";
import { solve, verdict } from "./solve";

/** What perfect knowledge says of a game. */
export interface Hindsight {
  best: number;
  /** A route from the deal to its best score. */
  route: string;
  /** The move after which there was no win, or null if there always or never was one. `soundest` had the best chance there. */
  fatal: { index: number; wasUnlucky: boolean; soundest: MoveChance } | null;
}

/** A move is a poor try for a win if, by any row, it gives up both this much chance and this share of the chance on offer. */
const POOR_TRIES = [
  { points: 0.1, share: 0 },
  { points: 0.03, share: 0.5 },
  { points: 0.005, share: 1 },
];

/** Whether the move that lost a game was a fair try for a win, on what could be seen. */
export function wasUnlucky(options: readonly MoveChance[], move: CardMove): boolean {
  const onOffer = Math.max(...options.map(({ chance }) => chance));
  const { chance } = options.find((option) => option.move === move)!;
  const givenUp = onOffer - chance;
  // If no order of the stock could have saved the move, luck is not to blame.
  if (chance === 0 && onOffer > 0) return false;
  return !POOR_TRIES.some(({ points, share }) => givenUp >= points && givenUp >= share * onOffer);
}

/** `steps` are those that stood, from the deal on. */
export function hindsight(steps: readonly Step[]): Hindsight {
  const { winnable, best, route } = solve(steps[0].position);
  const firstLost = winnable ? steps.findIndex(({ position }) => !verdict(position).winnable) : -1;
  if (firstLost < 0) return { best, route, fatal: null };
  const index = firstLost - 1;
  const options = moveChances(viewOf(steps[index].position));
  const soundest = options.reduce((one, other) => (other.chance > one.chance ? other : one));
  const fatal = { index, wasUnlucky: wasUnlucky(options, steps[firstLost].move as CardMove), soundest };
  return { best, route, fatal };
}
