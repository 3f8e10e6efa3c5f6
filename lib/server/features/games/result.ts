import type { Layout } from "../../../engine/layout";
import { gameOutcome, type Outcome } from "../../../engine/outcome";
import { type Replay, replayLog } from "../../../engine/replay";
import type { GameRow } from "./game-row";
import type { KindPolicy } from "./kind-policy";

type Played = Pick<GameRow, "rules" | "lines" | "conceded" | "wonAt"> & { layout: Layout };

export type Result = Outcome & Pick<GameRow, "begun" | "wonAt">;

/** The columns that follow from a game's logs, as of `now`. `known` spares replaying a line twice. */
export function resultOf(
  { rules, layout, lines, conceded, wonAt }: Played,
  policies: KindPolicy[],
  now: Date,
  known: Replay[] = [],
): Result {
  const replays = lines.map((line) => known.find(({ log }) => log === line) ?? replayLog(rules, layout, line));
  const outcome = gameOutcome(replays, replays[replays.length - 1]);
  return {
    ...outcome,
    begun: lines[0] !== "",
    ...Object.assign({}, ...policies.map(({ score }) => score?.({ rules, layout, outcome, conceded }))),
    wonAt: outcome.status === "won" ? (wonAt ?? now) : null,
  };
}
