import { ApiError } from "../../../api/errors";
import type { GameSave } from "../../../api/games";
import { dealLayout } from "../../../engine/deal-number";
import { formatLayout, type Layout } from "../../../engine/layout";
import { covers } from "../../../engine/lines";
import type { Replay } from "../../../engine/replay";
import type { KindPolicy } from "./kind-policy";
import { verifyLog } from "./verify";

export function requireDealNumber(layout: Layout, number: bigint): void {
  if (formatLayout(dealLayout(number)) !== formatLayout(layout))
    throw new ApiError("deal_differs", `The layout is not that of deal ${number}.`);
}

/** Checks all that can be checked of a save without the database, and gives its lines replayed. */
export function checkSave(id: string, save: GameSave, claimed: KindPolicy[]): Replay[] {
  const { layout, number, lines, conceded } = save;
  if (number) requireDealNumber(layout, number);
  for (const policy of claimed) policy.check?.(id, save);
  if (conceded != null && !(claimed.some(({ mayConcede }) => mayConcede) && covers(lines, conceded))) {
    throw new ApiError("bad_request", "conceded: must begin one of the lines, in a game that is part of a round");
  }
  return lines.map((line, index) => verifyLog(save, line, index));
}
