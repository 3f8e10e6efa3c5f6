"use client";

import { type ReactNode, useCallback, useDeferredValue, useMemo, useState } from "react";
import { isStarted } from "@/lib/client/games/saved-game";
import type { DealChoice } from "@/lib/client/table/fresh-deal";
import { isRelaxed, presentChoice } from "@/lib/client/table/path";
import { advisedMoves } from "@/lib/client/table/remarks";
import { boardViewOf, unseenCounts } from "@/lib/engine/board-view";
import type { CardMove } from "@/lib/engine/move";
import { statusOf } from "@/lib/engine/position";
import { Board } from "../board/board";
import { EmptyBoard } from "../board/empty-board";
import { onDemand } from "../ui/on-demand";
import { usePreferences, useReadable } from "../ui/use-readable";
import { tableActions, tableKeys } from "./actions";
import { Caption } from "./caption";
import { CaptionButton } from "./caption-button";
import { NoGame } from "./no-game";
import { endingCoversPiles, Results } from "./results";
import { SaveIndicator } from "./save-indicator";
import { Scoreboard } from "./scoreboard";
import type { Prompt } from "./table-dialog";
import { Toolbar } from "./toolbar";
import { useKeptFocus } from "./use-kept-focus";
import { useKeys } from "./use-keys";
import { type Seat, useTable } from "./use-table";

const CountingStrip = onDemand(async () => (await import("../board/counting-strip")).CountingStrip);
const Ending = onDemand(async () => (await import("./ending")).Ending);
const TableDialog = onDemand(async () => (await import("./table-dialog")).TableDialog);

/** The table, with the daily's or the round's results under it, and then `children`. */
export function TableView({ children }: { children: ReactNode }): ReactNode {
  const seat = useTable();
  const state = useReadable(seat?.table.state, null);
  // The first 52 cards are rendered a few at a time, so that the page never stops answering while it loads.
  const hasCards = useDeferredValue(state !== null);
  const failure = useReadable(seat?.dealer.failure, null);
  const preferences = usePreferences();
  const offeredTip = useReadable(seat?.tips.current, null);
  const relaxed = state !== null && isRelaxed(preferences, state.game);
  const tip = preferences.tips === "on" && !(relaxed && offeredTip === "score") ? offeredTip : null;
  const keptFocus = useKeptFocus();
  const [prompt, setPrompt] = useState<Prompt | null>(null);

  // These keep their identity, so that a move renders only the piles and tools that it changes.
  const onMove = useCallback((move: CardMove) => seat?.table.move(move), [seat]);
  const actions = useMemo(
    () =>
      tableActions(seat, {
        newGame: () => setPrompt({ name: "new-game" }),
        warn: (action) => setPrompt({ name: "ranking", action }),
      }),
    [seat],
  );
  useKeys({ ...tableKeys(seat, actions), "?": () => setPrompt({ name: "keys" }) });

  const [step, advice] = [state?.replay.step, state?.advice];
  const view = useMemo(() => step && boardViewOf(step), [step]);
  const pointAt = useMemo(() => (advice ? advisedMoves(advice) : undefined), [advice]);
  const choiceAt = ({ client }: Seat): DealChoice => presentChoice(preferences, client.library.all());
  const isOver = state !== null && (statusOf(state.replay.step.position) !== "playing" || state.game.conceded !== null);

  return (
    <>
      <div className="table-layout" data-highlight={relaxed ? "on" : undefined} {...keptFocus}>
        <Scoreboard seat={seat} state={state} isRelaxed={relaxed} />
        {seat && state && (
          <SaveIndicator
            client={seat.client}
            game={state.game}
            onExplain={(status) => seat.table.say({ code: "save-status", status })}
          />
        )}

        <div className="table-counts">
          {view && preferences.counting === "on" && <CountingStrip counts={unseenCounts(view)} />}
        </div>

        <div className="table-cards">
          {seat && state && view && hasCards ? (
            <Board
              key={state.game.id}
              view={view}
              onMove={onMove}
              pointAt={pointAt}
              refusal={state.message.code === "illegal" ? state.message : null}
              dealing={!isStarted(state.game)}
            >
              {isOver && (
                <Ending
                  seat={seat}
                  state={state}
                  isRelaxed={relaxed}
                  choice={choiceAt(seat)}
                  onRestart={actions.restart}
                />
              )}
            </Board>
          ) : (
            !failure && <EmptyBoard />
          )}
          {failure ? (
            <NoGame failure={failure} />
          ) : (
            <Caption state={state} isRelaxed={relaxed} tip={tip} isLow={isOver && endingCoversPiles(state)}>
              {seat && state && (
                <CaptionButton
                  seat={seat}
                  state={state}
                  hasTip={tip !== null}
                  isOver={isOver}
                  onChooseLine={() => setPrompt({ name: "lines" })}
                />
              )}
            </Caption>
          )}
        </div>

        <Toolbar replay={state?.replay} isClosed={!!state && state.game.conceded !== null} actions={actions} />
      </div>

      {prompt && seat && state && (
        <TableDialog
          prompt={prompt}
          seat={seat}
          state={state}
          choice={choiceAt(seat)}
          onClose={() => setPrompt(null)}
        />
      )}

      <div id="results" className="page">
        {seat && state && <Results seat={seat} game={state.game} />}
        {children}
      </div>
    </>
  );
}
