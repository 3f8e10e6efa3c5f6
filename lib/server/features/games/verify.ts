import { ApiError } from "../../../api/errors";
import type { Layout } from "../../../engine/layout";
import { applyMoves, IllegalMoveError, type Replay, startReplay } from "../../../engine/replay";
import type { Rules } from "../../../engine/rules";
import { explainIllegalMove } from "../../../messages/english";

/** Replays a log that a client sent. */
export const verifyLog = ({ rules, layout }: { rules: Rules; layout: Layout }, log: string): Replay =>
  verifyMoves(startReplay(rules, layout), log);

export const verifyMoves = (from: Replay, moves: string): Replay => refusingIllegalMoves(() => applyMoves(from, moves));

/** `line` says which of a game's lines is being replayed, for the error. */
export function refusingIllegalMoves<Replayed>(replay: () => Replayed, line?: number): Replayed {
  try {
    return replay();
  } catch (error) {
    if (error instanceof IllegalMoveError)
      throw new ApiError("illegal_move", explainIllegalMove(error), { index: error.index, line });
    throw error;
  }
}
