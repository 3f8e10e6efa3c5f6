import { setImmediate as letOthersIn } from "node:timers/promises";
import { ApiError } from "../../../api/errors";
import type { GameSave } from "../../../api/games";
import { dealLayout } from "../../../engine/deal-number";
import { formatLayout } from "../../../engine/layout";
import { covers } from "../../../engine/lines";
import { type LineResult, lineResult } from "../../../engine/result";
import type { KindPolicy } from "./kind-policy";
import { refusingIllegalMoves } from "./verify";

/** Refuses a save that contradicts itself. */
export function checkSave(id: string, save: GameSave, claimed: KindPolicy): void {
  const { layout, number, lines, conceded, daily, round, match } = save;
  if ([daily, round, match].filter(Boolean).length > 1)
    throw new ApiError("bad_request", "A game has at most one of daily, round and match.");
  if (number && formatLayout(dealLayout(number)) !== formatLayout(layout))
    throw new ApiError("deal_differs", `The layout is not that of deal ${number}.`);
  claimed.check?.(id, save);
  if (conceded != null && !(claimed.mayConcede && covers(lines, conceded))) {
    throw new ApiError("bad_request", "conceded: must begin one of the lines, in a game that is part of a round");
  }
}

/** Replays the lines of a save that hold moves which `stored` does not, and gives the result of each. */
export async function replayNewLines(save: GameSave, stored: string[]): Promise<Map<string, LineResult>> {
  const deal = { rules: save.rules, layout: formatLayout(save.layout) };
  const results = new Map<string, LineResult>();
  for (const [index, line] of save.lines.entries()) {
    // Most are stored as they are, which is much the quicker test.
    if (stored.includes(line) || covers(stored, line)) continue;
    if (results.size > 0) await letOthersIn();
    results.set(
      line,
      refusingIllegalMoves(() => lineResult(deal, line), index),
    );
  }
  return results;
}
