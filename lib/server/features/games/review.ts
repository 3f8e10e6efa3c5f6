import { ApiError } from "../../../api/errors";
import { formatReview } from "../../../api/review";
import { formatLayout, type Layout } from "../../../engine/layout";
import { statusOf } from "../../../engine/position";
import type { Rules } from "../../../engine/rules";
import { t } from "../../../messages/t";
import type { Plumbing } from "../../plumbing/plumbing";
import { limitReviewing } from "../solving/allowance";
import type { Solving } from "../solving/solver";
import { verifyLog } from "./verify";

export async function reviewGame(
  { limiter, solver }: Pick<Plumbing & Solving, "limiter" | "solver">,
  address: string,
  game: { rules: Rules; layout: Layout; moves: string },
): Promise<ReturnType<typeof formatReview>> {
  await limitReviewing(limiter, address);
  if (statusOf(verifyLog(game, game.moves).step.position) === "playing")
    throw new ApiError("bad_request", `moves: ${t("review.notEnded")}`);
  return formatReview(await solver.run("reviewStrokes", { ...game, layout: formatLayout(game.layout) }));
}
