// The parts of what the caddie says.
import type { CardMove } from "../engine/move";
import type { Position } from "../engine/position";
import { movePhrase } from "./cards";
import { t } from "./t";

/** The `{move}` of the caddie's advice. */
export function runPhrase(position: Position, move: CardMove, cards: number): string {
  const first = movePhrase(position, move);
  return cards > 1 ? t("advice.run", { move: first, cards }) : first;
}
