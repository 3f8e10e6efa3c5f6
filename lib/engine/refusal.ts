import { rankOf } from "./card";
import { columnOf, isColumnMove, type Move } from "./move";
import { cardsLeft, exposedCard, type Position } from "./position";
import type { Rules } from "./rules";

export type Refusal =
  | { code: "already-won" | "nothing-to-undo" | "stock-empty" | "no-such-move" }
  | { code: "column-empty"; column: number }
  | { code: "does-not-fit"; rules: Rules; wasteRank: number };

/** Why an illegal move is illegal. */
export function refusalOf(position: Position, move: Move): Refusal {
  if (cardsLeft(position) === 0) return { code: "already-won" };
  if (move === "u") return { code: "nothing-to-undo" };
  if (move === "d") return { code: "stock-empty" };
  if (!isColumnMove(move)) return { code: "no-such-move" };
  const column = columnOf(move);
  if (exposedCard(position, column) === null) return { code: "column-empty", column };
  return { code: "does-not-fit", rules: position.rules, wasteRank: rankOf(position.waste) };
}
