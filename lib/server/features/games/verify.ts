import { explainIllegalMove } from "../../../api/english";
import { ApiError } from "../../../api/errors";
import type { Layout } from "../../../engine/layout";
import { applyMoves, IllegalMoveError, type Replay, startReplay } from "../../../engine/replay";
import type { Rules } from "../../../engine/rules";

/** Replays a log that a client sent. `line` says which of a game's lines it is, for the error. */
export const verifyLog = ({ rules, layout }: { rules: Rules; layout: Layout }, log: string, line?: number): Replay =>
  verifyMoves(startReplay(rules, layout), log, line);

export function verifyMoves(from: Replay, moves: string, line?: number): Replay {
  try {
    return applyMoves(from, moves);
  } catch (error) {
    if (error instanceof IllegalMoveError)
      throw new ApiError("illegal_move", explainIllegalMove(error), { index: error.index, line });
    throw error;
  }
}
