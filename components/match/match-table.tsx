import { type ReactNode, useCallback, useEffect, useMemo, useRef } from "react";
import { keepFullscreen } from "@/lib/client/fullscreen";
import type { Connection } from "@/lib/client/match/connect";
import type { LiveMatch, LiveState } from "@/lib/client/match/live-match";
import { hasEnded, youIn } from "@/lib/client/match/standings";
import { preferences } from "@/lib/client/preferences";
import { soundMove } from "@/lib/client/table/sounds";
import { boardViewOf, unseenCounts } from "@/lib/engine/board-view";
import type { CardMove } from "@/lib/engine/move";
import { t } from "@/lib/messages/t";
import { Board } from "../board/board";
import { CountingStrip } from "../board/counting-strip";
import { EmptyBoard } from "../board/empty-board";
import { TableFrame } from "../table/table-frame";
import { useKeptFocus } from "../table/use-kept-focus";
import { onDemand } from "../ui/on-demand";
import { usePreferences } from "../ui/use-readable";
import { HowItWorks } from "./how-it-works";
import { MatchCaption } from "./match-caption";
import { MatchCard } from "./match-card";
import { MatchEnding } from "./match-ending";
import { MatchScoreboard } from "./match-scoreboard";
import { MatchTools } from "./match-tools";
import { Rivals } from "./rivals";

const MatchReview = onDemand(async () => (await import("./match-review")).MatchReview);

function playSounds(live: LiveMatch): () => void {
  let heard = live.state.get()!.remark;
  return live.state.subscribe(() => {
    const { remark, replay } = live.state.get()!;
    const isAudible = remark !== heard && (remark.code === "moved" || remark.code === "illegal");
    if (isAudible && replay && preferences.get().sound === "on") soundMove({ message: remark, replay });
    heard = remark;
  });
}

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
  const { match, hole, replay, remark } = state;
  const { counting } = usePreferences();
  const keptFocus = useKeptFocus();
  useEffect(() => playSounds(live), [live]);
  useEffect(() => keepFullscreen(), []);

  const onMove = useCallback((move: CardMove) => live.move(move), [live]);
  const step = replay?.step;
  const view = useMemo(() => step && boardViewOf(step), [step]);
  const isEnded = hasEnded(youIn(match), hole);

  return (
    <TableFrame title={t("match.title")}>
      <div className="table-layout" data-drawing={state.isDrawing || undefined} {...keptFocus}>
        <MatchScoreboard {...props} />
        <div className="match-strips">
          <Rivals connection={connection} match={match} />
          <div className="table-counts">
            {view && counting === "on" && <CountingStrip counts={unseenCounts(view)} />}
          </div>
        </div>

        <div className="table-cards">
          {!isEnded && <HoleNews key={`news ${hole}`}>{t("matchPlay.hole", { hole, holes: match.holes })}</HoleNews>}
          {view ? (
            <Board
              key={hole}
              view={view}
              onMove={isEnded ? undefined : onMove}
              refusal={remark.code === "illegal" ? remark : null}
              dealing={replay?.log === ""}
            />
          ) : (
            <EmptyBoard />
          )}
          <div className="board caption-board" data-low={isEnded || undefined}>
            <div className="board-area">
              {isEnded && <MatchEnding state={state} onNext={() => live.teeOff()} />}
              <MatchCaption {...props} isCovered={isEnded} />
            </div>
          </div>
        </div>

        <MatchTools live={live} state={state} />
      </div>

      <div id="results" className="page">
        <h2>{t("matchResult.card")}</h2>
        <div className="panel p-2 sm:p-4">
          <MatchCard label={t("matchResult.card")} match={match} from={1} to={match.hole} />
        </div>
        <div id="review" className="pt-8">
          {match.status === "over" ? <MatchReview match={match} /> : <HowItWorks />}
        </div>
      </div>
    </TableFrame>
  );
}
