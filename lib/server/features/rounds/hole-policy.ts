import { ApiError } from "../../../api/errors";
import type { KindNamed } from "../../../engine/game-kind";
import { formatLayout } from "../../../engine/layout";
import { dealAt, holeGameId } from "../../../engine/round";
import type { KindPolicy } from "../games/kind-policy";

export const holePolicy = ({ round: { id: roundId, hole, course } }: KindNamed<"hole">): KindPolicy => ({
  columns: { roundId, hole, course },
  mayConcede: true,
  check(id, { layout }) {
    if (dealAt(course, hole).layout !== formatLayout(layout))
      throw new ApiError("deal_differs", `The layout is not that of hole ${hole} of the course.`);
    if (id !== holeGameId(roundId, hole) || roundId !== holeGameId(id, 0)) {
      throw new ApiError(
        "bad_request",
        "round.id: must end in 0, and be the game's id but for the hole as its last digit",
      );
    }
  },
});
