import { descriptorOf } from "@/lib/client/games/kinds";
import type { TableState } from "@/lib/client/table/table";
import { scoreOf } from "@/lib/engine/position";
import { resultOf } from "@/lib/engine/result";
import type { Cheer } from "../table/result";

/** Off a card, it is the ending of the line on the table, even if another device has done better. */
export function scoreAt({ game, replay }: TableState): number {
  const { final, isSettled } = resultOf(game);
  return isSettled && descriptorOf(game).isCarded ? final!.score : scoreOf(replay.step.position);
}

export function outcomeAt(state: TableState): Cheer {
  const score = scoreAt(state);
  return score > 0 ? "other" : score === state.game.facts?.best ? "perfect" : "won";
}
