// The one table. Every kind of play hands it a session, and fills its slots.
import { type ReactNode, useEffect, useState } from "react";
import { keepFullscreen } from "@/lib/client/fullscreen";
import type { Play, Playable } from "@/lib/client/table/session";
import { boardViewOf, unseenCounts } from "@/lib/engine/board-view";
import { onDemand } from "../ui/on-demand";
import { useOutline, usePreferences } from "../ui/use-readable";
import type { Cheer } from "./result";
import { SessionBoard, type SessionBoardProps } from "./session-board";
import { useKeptFocus } from "./use-kept-focus";

const CountingStrip = onDemand(async () => (await import("../board/counting-strip")).CountingStrip);
const Finale = onDemand(async () => (await import("./finale")).Finale);

const drawsMade = ({ replay }: Play): unknown[] => [replay?.step.position.layout, replay?.step.position.drawn];

function Counts({ session }: { session: Playable | undefined }): ReactNode {
  const step = useOutline(session?.state, drawsMade)?.replay?.step;
  return step && <CountingStrip counts={unseenCounts(boardViewOf(step))} />;
}

interface TableProps<State extends Play> extends SessionBoardProps<State> {
  scoreboard: ReactNode;
  /** Between the scoreboard and the cards. */
  strip?: ReactNode;
  /** Shown in place of the cards. */
  obstacle?: ReactNode;
  caption: ReactNode;
  /** Given once play has ended, and shown when the cards have come to rest. */
  result?: { outcome: Cheer; view: ReactNode } | null;
  tools: ReactNode;
  /** Whether playable cards are highlighted, whatever the player's setting. */
  highlights?: boolean;
  /** Whether a draw is waiting for its card. */
  isWaiting?: boolean;
}

/** A table that fills the screen. */
export function Table<State extends Play>(props: TableProps<State>): ReactNode {
  const { scoreboard, strip, obstacle, caption, result, tools, highlights, isWaiting, ...board } = props;
  const { counting } = usePreferences();
  const keptFocus = useKeptFocus();
  const [isAtRest, setAtRest] = useState(false);
  if (isAtRest && !result) setAtRest(false);
  const showsResult = isAtRest && !!result;
  useEffect(() => keepFullscreen(), []);

  return (
    <div
      className="table-layout"
      data-result={showsResult || undefined}
      data-highlight={highlights ? "on" : undefined}
      data-waiting={isWaiting || undefined}
      {...keptFocus}
    >
      <div className="felt" />
      {scoreboard}
      <div className="table-strips">
        {strip}
        <div className="table-counts">{counting === "on" && <Counts session={board.session} />}</div>
      </div>
      <div className="table-cards">
        {obstacle || <SessionBoard {...board} />}
        {!obstacle && caption}
        {result && <Finale box={keptFocus.ref} outcome={result.outcome} onRest={setAtRest} />}
      </div>
      {showsResult && result?.view}
      {tools}
    </div>
  );
}

/** The same table, set into a page of text, which says for itself what is going on. */
export function InsetTable<State extends Play>({
  label,
  strip,
  ...board
}: SessionBoardProps<State> & { label: string; strip?: ReactNode }): ReactNode {
  return (
    <div role="group" aria-label={label} className="felt inset-table">
      {strip}
      <div className="board-frame">
        <SessionBoard {...board} />
      </div>
    </div>
  );
}
