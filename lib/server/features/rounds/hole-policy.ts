import { ApiError } from "../../../api/errors";
import type { KindNamed } from "../../../engine/game-kind";
import { holeGameId, parseCourse } from "../../../engine/round";
import { requireDealNumber } from "../games/check-save";
import type { KindPolicy } from "../games/kind-policy";

export const holePolicy = ({ round: { id: roundId, hole, course } }: KindNamed<"hole">): KindPolicy => ({
  columns: { roundId, hole, course },
  mayConcede: true,
  check(id, { layout }) {
    requireDealNumber(layout, parseCourse(course)![hole - 1]);
    if (id !== holeGameId(roundId, hole) || roundId !== holeGameId(id, 0)) {
      throw new ApiError(
        "bad_request",
        "round.id: must end in 0, and be the game's id but for the hole as its last digit",
      );
    }
  },
});
