import type { Layout } from "../../../engine/layout";
import { combineOutcomes, type Outcome } from "../../../engine/outcome";
import type { GameRow } from "./game-row";
import type { KindPolicy } from "./kind-policy";

type Played = Pick<GameRow, "rules" | "lines" | "conceded" | "wonAt"> & { layout: Layout };

export type Result = Outcome & Pick<GameRow, "begun" | "wonAt">;

/**
 * The columns that follow from a game's logs, as of `now`. `outcomes` are its lines', in their order. Nothing follows a
 * win, so the game's stored outcome can stand first in place of all the lines that have not grown.
 */
export function resultOf(
  { rules, layout, lines, conceded, wonAt }: Played,
  outcomes: Outcome[],
  policies: KindPolicy[],
  now: Date,
): Result {
  const outcome = combineOutcomes(outcomes, outcomes[outcomes.length - 1], lines.length);
  return {
    ...outcome,
    begun: lines[0] !== "",
    ...Object.assign({}, ...policies.map(({ score }) => score?.({ rules, layout, outcome, conceded }))),
    wonAt: outcome.status === "won" ? (wonAt ?? now) : null,
  };
}
