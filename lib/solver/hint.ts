import type { CardMove } from "../engine/move";
import { cardsLeft } from "../engine/position";
import type { Replay } from "../engine/replay";
import { solve, verdict } from "./solve";

export type Hint =
  /** The first move of a best route to a win. */
  | { kind: "move"; move: CardMove }
  /** The game can no longer be won; this many undos reach the last position that could. */
  | { kind: "go-back"; undos: number }
  /** The deal never could be won. `move` leads to the best score still in reach, and is null once the game is over. */
  | { kind: "unwinnable"; move: CardMove | null; best: number };

/** What to tell a player who asks for help. A won game takes no further move, so asking about one is an error. */
export function hintFor({ step }: Replay): Hint {
  if (cardsLeft(step.position) === 0) throw new RangeError("The game is already won, so there is no hint to give.");
  const { winnable, best, route } = solve(step.position);
  const move = route === "" ? null : (route[0] as CardMove);
  if (winnable && move !== null) return { kind: "move", move };

  // A restart brings back the deal itself, so nothing before one can be won unless the position after it can.
  for (let at = step, undos = 1; at.move !== null && at.move !== "r"; at = at.previous, undos++) {
    if (verdict(at.previous.position).winnable) return { kind: "go-back", undos };
  }
  return { kind: "unwinnable", move, best };
}
