// Apart from the review's searches, so that a page can judge a retry without loading the solver.
import type { CardMove } from "../engine/move";
import type { MoveChance } from "./caddie";

/** A move is a mistake if, by any row, it gives up both this much chance and this share of the chance on offer. */
const MISTAKES = [
  { points: 0.1, share: 0 },
  { points: 0.03, share: 0.5 },
  { points: 0.005, share: 1 },
];

export type Judgement = "sound" | "mistake" | "unlucky";

export const chanceAfter = (options: readonly MoveChance[], move: CardMove): number =>
  options.find((option) => option.move === move)!.chance;

/** Judges by `options` alone, best first. Hindsight only tells an unlucky move from a sound one. */
export function judgeMove(options: readonly MoveChance[], move: CardMove, isFatal: boolean): Judgement {
  const onOffer = options[0].chance;
  const chance = chanceAfter(options, move);
  const givenUp = onOffer - chance;
  if (MISTAKES.some(({ points, share }) => givenUp >= points && givenUp >= share * onOffer)) return "mistake";
  if (!isFatal) return "sound";
  // If no order of the stock could have saved the move, luck is not to blame.
  return chance === 0 && onOffer > 0 ? "mistake" : "unlucky";
}
