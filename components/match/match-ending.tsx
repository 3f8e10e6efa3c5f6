import type { ReactNode } from "react";
import { RequestError } from "@/lib/client/api/request";
import type { Connection } from "@/lib/client/match/connect";
import { isBreak, type LatePlays, type LiveMatch, type LiveState } from "@/lib/client/match/live-match";
import { awaited, isAbandoned, leaders, youIn } from "@/lib/client/match/standings";
import { formatTime, sentences } from "@/lib/messages/formats";
import { describeWait } from "@/lib/messages/match";
import { t } from "@/lib/messages/t";
import { useAction } from "../data/use-action";
import { type Cheer, Result } from "../table/result";
import { useReadable } from "../ui/use-readable";
import { MatchCard } from "./match-card";
import { describeLead, nameIn } from "./names";
import { Rematch } from "./rematch";
import { useTimeLeft } from "./use-time-left";

/** As many as fit the narrowest phone. The whole card is under the table. */
const HOLES_SHOWN = 3;

function wordsFor(state: LiveState): [headline: string, note: string] {
  const { match, hole } = state;
  if (isAbandoned(match)) return [t("matchResult.youLeft"), t("matchResult.abandoned")];
  if (match.status === "over") return [describeLead(match, hole), t("matchResult.lowestWins")];
  if (isBreak(state)) return [describeLead(match, hole), t("matchResult.after", { hole, holes: match.holes })];
  const { hasLeft, conceded, scores } = youIn(match);
  return [
    hasLeft
      ? t("matchResult.youLeft")
      : conceded.includes(hole)
        ? t("matchResult.conceded")
        : t(scores[hole - 1]! <= 0 ? "matchResult.cleared" : "matchResult.scored", { score: scores[hole - 1]! }),
    describeWait(awaited(match, hole).map((player) => nameIn(match, player))),
  ];
}

export const outcomeOfMatch = ({ match, hole }: LiveState): Cheer =>
  match.status === "over" && leaders(match, hole).includes(youIn(match)) ? "won" : "other";

/** Why the hole ended without the player, if it did. */
function describeLapse({ match, hole }: LiveState, late: LatePlays | null): string {
  const { hasLeft, conceded, scores } = youIn(match);
  if (hasLeft) return "";
  return sentences(
    conceded.includes(hole) && t("matchResult.timedOut", { hole, score: scores[hole - 1]! }),
    late && t("matchResult.latePlays", { ...late }),
  );
}

function NextHole({ connection, state: { match } }: MatchEndingProps): ReactNode {
  const { deadline, isAway } = youIn(match);
  const timeLeft = useTimeLeft(connection, deadline);
  return (
    <>
      <button type="button" className="button primary" aria-keyshortcuts="N" onClick={() => connection.live.teeOff()}>
        {t("matchResult.next", { hole: match.hole })}
      </button>
      {timeLeft !== null && (
        <p className="note m-0 text-sm tabular-nums">
          {sentences(isAway && t("matchResult.notAwaited"), t("matchResult.clockRuns", { time: formatTime(timeLeft) }))}
        </p>
      )}
    </>
  );
}

function ComeBack({ live }: { live: LiveMatch }): ReactNode {
  const { run, isBusy } = useAction();
  async function comeBack(): Promise<void> {
    if (!(await live.attend())) throw new RequestError(0);
  }
  return (
    <>
      <button type="button" className="button primary" aria-disabled={isBusy} onClick={() => run(comeBack)}>
        {t("matchResult.comeBack")}
      </button>
      <p className="note m-0 text-sm">{t("matchResult.notAwaited")}</p>
    </>
  );
}

interface MatchEndingProps {
  connection: Connection;
  state: LiveState;
}

/** Once the player's hole has ended: the wait for the others, then the scorecard, and at last the result. */
export function MatchEnding({ connection, state }: MatchEndingProps): ReactNode {
  const { match, hole } = state;
  const [headline, note] = wordsFor(state);
  const lapse = describeLapse(state, useReadable(connection.live.latePlays, null));
  const summary = (
    <>
      {lapse && <p className="m-0 font-semibold">{lapse}</p>}
      <p className="note">{note}</p>
    </>
  );
  return (
    <Result outcome={outcomeOfMatch(state)} headline={headline} summary={summary}>
      <MatchCard
        label={t("matchResult.shortCard")}
        match={match}
        from={Math.max(1, hole - HOLES_SHOWN + 1)}
        to={hole}
      />
      {match.status === "over" ? (
        <Rematch match={match} />
      ) : isBreak(state) ? (
        <NextHole connection={connection} state={state} />
      ) : (
        youIn(match).isAway && hole < match.holes && <ComeBack live={connection.live} />
      )}
    </Result>
  );
}
