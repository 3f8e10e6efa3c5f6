import { formatLayout, type Layout } from "@/lib/engine/layout";
import { startPosition, statusOf } from "@/lib/engine/position";
import { randomFrom } from "@/lib/engine/random";
import { positionAfterMoves } from "@/lib/engine/replay";
import type { Rules } from "@/lib/engine/rules";
import { moveOf, type ReferencePlayer, SIGHT } from "@/lib/solver/reference-players";
import { viewOf } from "@/lib/solver/view";

export const REFERENCE_PLAYERS = Object.keys(SIGHT) as ReferencePlayer[];

/** A reference player's whole game, the same each time unless it is given `random`. */
export function referenceGame(player: ReferencePlayer, rules: Rules, layout: Layout, random = randomFrom(layout)) {
  let [position, moves] = [startPosition(rules, layout), ""];
  while (statusOf(position) === "playing") {
    const move = moveOf(player, viewOf(position), random);
    [position, moves] = [positionAfterMoves(position, move), moves + move];
  }
  return { rules, layout: formatLayout(layout), moves };
}
