import type { Layout } from "../../engine/layout";
import { gameOutcome, type Outcome } from "../../engine/outcome";
import { type Replay, replayLog } from "../../engine/replay";
import { holeScore } from "../../engine/round";
import type { GameRow } from "./game-row";

type Played = Pick<GameRow, "rules" | "lines" | "conceded" | "roundId" | "wonAt"> & { layout: Layout };

export type Result = Outcome & Pick<GameRow, "begun" | "holeScore" | "wonAt">;

/** The columns that follow from a game's logs, as of `now`. `known` spares replaying a line twice. */
export function resultOf(
  { rules, layout, lines, conceded, roundId, wonAt }: Played,
  now: Date,
  known: Replay[] = [],
): Result {
  const replays = lines.map((line) => known.find(({ log }) => log === line) ?? replayLog(rules, layout, line));
  const outcome = gameOutcome(replays, replays[replays.length - 1]);
  return {
    ...outcome,
    begun: lines[0] !== "",
    holeScore: roundId === null ? null : holeScore(rules, layout, outcome, conceded),
    wonAt: outcome.status === "won" ? (wonAt ?? now) : null,
  };
}
