import { ApiError } from "../../api/errors";
import type { GameSave } from "../../api/games";
import { dealLayout } from "../../engine/deal-number";
import { formatLayout } from "../../engine/layout";
import { covers } from "../../engine/lines";
import type { Replay } from "../../engine/replay";
import { holeGameId } from "../../engine/round";
import { verifyLog } from "./verify";

/** Checks all that can be checked of a save without the database, and gives its lines replayed. */
export function checkSave(id: string, save: GameSave): Replay[] {
  const { round, conceded } = save;
  for (const number of [save.number, round?.course[round.hole - 1]]) {
    if (number && formatLayout(dealLayout(number)) !== formatLayout(save.layout)) {
      throw new ApiError("deal_differs", `The layout is not that of deal ${number}.`);
    }
  }
  if (round && (id !== holeGameId(round.id, round.hole) || round.id !== holeGameId(id, 0))) {
    throw new ApiError(
      "bad_request",
      "round.id: must end in 0, and be the game's id but for the hole as its last digit",
    );
  }
  if (conceded != null && !(round && covers(save.lines, conceded))) {
    throw new ApiError("bad_request", "conceded: must begin one of the lines, in a game that is part of a round");
  }
  return save.lines.map((line, index) => verifyLog(save, line, index));
}
