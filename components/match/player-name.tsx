import type { ReactNode } from "react";
import type { MatchPlayer, MatchSummary } from "@/lib/api/matches";
import { ReportName } from "../friends/report-name";
import { ShortName } from "../ui/short-name";
import { peopleIn, personOf } from "./names";

/** A name in a place that may be too narrow for it. */
export function PlayerName({ match, player }: { match: MatchSummary; player: MatchPlayer }): ReactNode {
  return <ShortName among={peopleIn(match)} person={personOf(player)} />;
}

export function ReportPlayer({ match }: { match: MatchSummary }): ReactNode {
  return <ReportName players={match.players.filter(({ bot }) => !bot)} place={{ match: match.id }} />;
}
