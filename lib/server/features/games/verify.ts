import { explainIllegalMove } from "../../../api/english";
import { ApiError } from "../../../api/errors";
import type { Layout } from "../../../engine/layout";
import { IllegalMoveError, type Replay, replayLog } from "../../../engine/replay";
import type { Rules } from "../../../engine/rules";

/** Replays a log that a client sent. `line` says which of a game's lines it is, for the error. */
export function verifyLog({ rules, layout }: { rules: Rules; layout: Layout }, log: string, line?: number): Replay {
  try {
    return replayLog(rules, layout, log);
  } catch (error) {
    if (error instanceof IllegalMoveError)
      throw new ApiError("illegal_move", explainIllegalMove(error), { index: error.index, line });
    throw error;
  }
}
