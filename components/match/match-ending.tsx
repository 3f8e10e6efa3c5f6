import type { ReactNode } from "react";
import type { Match } from "@/lib/api/matches";
import { request } from "@/lib/client/api/request";
import { isBreak, type LiveState } from "@/lib/client/match/live-match";
import { hasEnded, isAbandoned, leaders, youIn } from "@/lib/client/match/standings";
import { matchPath } from "@/lib/client/table/links";
import { describeWait } from "@/lib/messages/match";
import { t } from "@/lib/messages/t";
import { leaveFor, useAction } from "../data/use-action";
import { type Cheer, Result } from "../table/result";
import { MatchCard } from "./match-card";
import { describeLead, nameIn } from "./names";

/** As many as fit the narrowest phone. The whole card is under the table. */
const HOLES_SHOWN = 3;

function Rematch({ match: { id, hasRematch } }: { match: Match }): ReactNode {
  const { run, isBusy, report } = useAction();
  async function rematch(): Promise<void> {
    const next = await request("POST /api/matches/{id}/rematch", { params: { id } });
    await leaveFor(matchPath(next.id));
  }
  return (
    <div className="ending-steps">
      <button type="button" className="button primary" aria-disabled={isBusy} onClick={() => run(rematch)}>
        <span aria-live="polite">{hasRematch ? t("matchResult.joinRematch") : t("matchResult.rematch")}</span>
      </button>
      {report}
      <a href="#review" className="aside-link">
        {t("matchResult.toReview")}
      </a>
      <a href="/match" className="aside-link">
        {t("match.newMatch")}
      </a>
    </div>
  );
}

function wordsFor(state: LiveState): [headline: string, note: string] {
  const { match, hole } = state;
  if (isAbandoned(match)) return [t("matchResult.youLeft"), t("matchResult.abandoned")];
  if (match.status === "over") return [describeLead(match, hole), t("matchResult.lowestWins")];
  if (isBreak(state)) return [describeLead(match, hole), t("matchResult.after", { hole, holes: match.holes })];
  const { hasLeft, conceded, scores } = youIn(match);
  const playing = match.players.filter((player) => !hasEnded(player, hole));
  return [
    hasLeft
      ? t("matchResult.youLeft")
      : conceded.includes(hole)
        ? t("matchResult.conceded")
        : t(scores[hole - 1]! <= 0 ? "matchResult.cleared" : "matchResult.scored", { score: scores[hole - 1]! }),
    describeWait(playing.map((player) => nameIn(match, player))),
  ];
}

export const outcomeOfMatch = ({ match, hole }: LiveState): Cheer =>
  match.status === "over" && leaders(match, hole).includes(youIn(match)) ? "won" : "other";

/** Once the player's hole has ended: the wait for the others, then the scorecard, and at last the result. */
export function MatchEnding({ state, onNext }: { state: LiveState; onNext(): void }): ReactNode {
  const { match, hole } = state;
  const [headline, note] = wordsFor(state);
  return (
    <Result outcome={outcomeOfMatch(state)} headline={headline} summary={<p className="note">{note}</p>}>
      <MatchCard
        label={t("matchResult.shortCard")}
        match={match}
        from={Math.max(1, hole - HOLES_SHOWN + 1)}
        to={hole}
      />
      {isBreak(state) && (
        <button type="button" className="button primary" aria-keyshortcuts="N" onClick={onNext}>
          {t("matchResult.next", { hole: match.hole })}
        </button>
      )}
      {match.status === "over" && <Rematch match={match} />}
    </Result>
  );
}
