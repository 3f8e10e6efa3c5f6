import { type ReactNode, useEffect, useRef } from "react";
import type { Connection } from "@/lib/client/match/connect";
import type { LiveState } from "@/lib/client/match/live-match";
import { hasEnded, youIn } from "@/lib/client/match/standings";
import { t } from "@/lib/messages/t";
import { Table } from "../table/table";
import { TableFrame } from "../table/table-frame";
import { onDemand } from "../ui/on-demand";
import { HowItWorks } from "./how-it-works";
import { MatchCaption } from "./match-caption";
import { MatchCard } from "./match-card";
import { MatchEnding, outcomeOfMatch } from "./match-ending";
import { MatchScoreboard } from "./match-scoreboard";
import { MatchTools } from "./match-tools";
import { ReportPlayer } from "./player-name";
import { Rivals } from "./rivals";

const MatchReview = onDemand(async () => (await import("./match-review")).MatchReview);

/** A hole can begin unasked, so it brings the cards into view and says which it is. */
function HoleNews({ children }: { children: string }): ReactNode {
  const news = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    news.current!.focus({ preventScroll: true });
  }, []);
  return (
    <span ref={news} className="sr-only" tabIndex={-1} data-takes-focus>
      {children}
    </span>
  );
}

interface MatchTableProps {
  connection: Connection;
  state: LiveState;
  isCutOff: boolean;
}

/** A match that has started: the table, with the scorecard under it, and the reviews once it is over. */
export function MatchTable(props: MatchTableProps): ReactNode {
  const { connection, state } = props;
  const { live } = connection;
  const { match, hole } = state;
  const isEnded = hasEnded(youIn(match), hole);
  // Each stage is news, which takes the focus.
  const ending = <MatchEnding key={`${match.status} ${match.hole}`} connection={connection} state={state} />;

  return (
    <TableFrame title={t("match.title")}>
      <Table
        session={live}
        isLocked={isEnded}
        isWaiting={state.isDrawing}
        scoreboard={<MatchScoreboard {...props} />}
        strip={
          <>
            <Rivals connection={connection} match={match} hole={hole} />
            {!isEnded && <HoleNews key={hole}>{t("matchPlay.hole", { hole, holes: match.holes })}</HoleNews>}
          </>
        }
        caption={<MatchCaption {...props} />}
        result={isEnded ? { outcome: outcomeOfMatch(state), view: ending } : null}
        tools={<MatchTools live={live} state={state} />}
      />

      <div id="results" className="page">
        <h2>{t("matchResult.card")}</h2>
        <div className="panel p-2 sm:p-4">
          <MatchCard label={t("matchResult.card")} match={match} from={1} to={match.hole} />
        </div>
        <ReportPlayer match={match} />
        <div id="review" className="pt-8">
          {match.status === "over" ? <MatchReview match={match} /> : <HowItWorks />}
        </div>
      </div>
    </TableFrame>
  );
}
