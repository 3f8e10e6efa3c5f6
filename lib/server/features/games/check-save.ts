import { setImmediate as letOthersIn } from "node:timers/promises";
import { ApiError } from "../../../api/errors";
import type { GameSave } from "../../../api/games";
import { dealLayout } from "../../../engine/deal-number";
import { formatLayout, type Layout } from "../../../engine/layout";
import { covers } from "../../../engine/lines";
import type { KindPolicy } from "./kind-policy";
import { type LineResult, lineResult } from "./result";
import { verifyLog } from "./verify";

export function requireDealNumber(layout: Layout, number: bigint): void {
  if (formatLayout(dealLayout(number)) !== formatLayout(layout))
    throw new ApiError("deal_differs", `The layout is not that of deal ${number}.`);
}

/** Refuses a save that contradicts itself. */
export function checkSave(id: string, save: GameSave, claimed: KindPolicy[]): void {
  const { layout, number, lines, conceded } = save;
  if (number) requireDealNumber(layout, number);
  for (const policy of claimed) policy.check?.(id, save);
  if (conceded != null && !(claimed.some(({ mayConcede }) => mayConcede) && covers(lines, conceded))) {
    throw new ApiError("bad_request", "conceded: must begin one of the lines, in a game that is part of a round");
  }
}

/** Replays the lines of a save that hold moves which `stored` does not, and gives the result of each. */
export async function replayNewLines(save: GameSave, stored: string[]): Promise<Map<string, LineResult>> {
  const results = new Map<string, LineResult>();
  for (const [index, line] of save.lines.entries()) {
    // Most are stored as they are, which is much the quicker test.
    if (stored.includes(line) || covers(stored, line)) continue;
    if (results.size > 0) await letOthersIn();
    results.set(line, lineResult(verifyLog(save, line, index)));
  }
  return results;
}
