import type { Layout } from "../../../engine/layout";
import { combineOutcomes, firstScoreOf, lineOutcome, type Outcome } from "../../../engine/outcome";
import type { Replay } from "../../../engine/replay";
import type { GameRow } from "./game-row";
import type { KindPolicy } from "./kind-policy";

type Played = Pick<GameRow, "rules" | "lines" | "conceded" | "wonAt" | "endedAt"> & { layout: Layout };

export type Result = Outcome & Pick<GameRow, "begun" | "wonAt" | "firstScore" | "endedAt">;

export interface LineResult {
  outcome: Outcome;
  firstScore: number | null;
}

export const lineResult = (replay: Replay): LineResult => ({
  outcome: lineOutcome(replay),
  firstScore: replay.firstScore,
});

/**
 * The columns that follow from a game's logs, as of `now`. `results` are its lines', in their order. Nothing follows a
 * win, so the game's stored result can stand first in place of all the lines that have not grown.
 */
export function resultOf(
  { rules, layout, lines, conceded, wonAt, endedAt }: Played,
  results: LineResult[],
  policies: KindPolicy[],
  now: Date,
): Result {
  const outcomes = results.map(({ outcome }) => outcome);
  const firstScore = firstScoreOf(results);
  const outcome = combineOutcomes(outcomes, outcomes[outcomes.length - 1], lines.length);
  return {
    ...outcome,
    begun: lines[0] !== "",
    ...Object.assign({}, ...policies.map(({ score }) => score?.({ rules, layout, outcome, conceded }))),
    wonAt: outcome.status === "won" ? (wonAt ?? now) : null,
    firstScore,
    endedAt: firstScore === null ? null : (endedAt ?? now),
  };
}
