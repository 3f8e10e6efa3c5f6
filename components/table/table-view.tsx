"use client";

import { type MouseEvent, type ReactNode, useState } from "react";
import { isStarted } from "@/lib/client/games/saved-game";
import { preferences } from "@/lib/client/preferences";
import type { GameSource } from "@/lib/client/table/dealer";
import { statusOf } from "@/lib/engine/position";
import { Board } from "../board/board";
import { useReadable } from "../ui/use-readable";
import { Caption } from "./caption";
import { tableActions, tableKeys } from "./actions";
import { Ending } from "./ending";
import { KeysDialog } from "./keys-dialog";
import { LinesDialog } from "./lines-dialog";
import { NewGameDialog } from "./new-game-dialog";
import { SaveIndicator } from "./save-indicator";
import { Scoreboard } from "./scoreboard";
import { Toolbar } from "./toolbar";
import { useKeys } from "./use-keys";
import { useTable } from "./use-table";

type DialogName = "new-game" | "keys" | "lines";

/** A button pressed with the mouse must not keep the focus, or Space would press it again instead of drawing. */
function leaveFocusOff(event: MouseEvent): void {
  if (!(event.target as Element).closest("button")) return;
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}

export function TableView({ source }: { source: GameSource }): ReactNode {
  const seat = useTable(source);
  const state = useReadable(seat?.table.state, null);
  const failure = useReadable(seat?.dealer.failure, null);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const close = (): void => setDialog(null);

  const actions = tableActions(seat, () => setDialog("new-game"));
  useKeys({ ...tableKeys(seat, actions), "?": () => setDialog("keys") });

  const status = state && statusOf(state.replay.step.position);
  const choice = { rules: state?.game.rules ?? preferences.get().rules, difficulty: preferences.get().difficulty };

  return (
    <>
      <div className="table-layout" onMouseDown={leaveFocusOff}>
        <Scoreboard state={state} />
        {seat && state && (
          <SaveIndicator client={seat.client} game={state.game} onExplain={(text) => seat.table.say(text, "notice")} />
        )}

        <div className="table-cards">
          {seat && state && (
            <Board
              key={state.game.id}
              step={state.replay.step}
              onMove={(move) => seat.table.move(move)}
              pointAt={state.advice?.moves}
              refusal={state.message.kind === "refusal" ? state.message : null}
              dealing={!isStarted(state.game)}
            />
          )}
          {seat && state && status !== "playing" && (
            <Ending state={state}>
              <button type="button" className="button primary" onClick={() => seat.dealer.deal(choice)}>
                Next deal
              </button>
              <button type="button" className="button" onClick={actions.restart}>
                Try again
              </button>
            </Ending>
          )}
          {failure && (
            <div role="alert" className="grid h-full place-content-center justify-items-center gap-4 p-6 text-center">
              {failure}
              <button type="button" className="button" onClick={() => location.reload()}>
                Try again
              </button>
            </div>
          )}
        </div>

        <Caption state={state}>
          {state?.advice?.undos !== undefined && (
            <button type="button" className="button primary" onClick={() => seat?.table.goBack()}>
              Go back
            </button>
          )}
          {state && state.game.lines.length > 1 && (
            <button
              type="button"
              className={state.game.lines.length > state.game.linesSeen ? "button primary" : "button"}
              onClick={() => setDialog("lines")}
            >
              Played elsewhere too
            </button>
          )}
        </Caption>
        <Toolbar replay={state?.replay} actions={actions} />
      </div>

      {dialog === "keys" && <KeysDialog onClose={close} />}
      {dialog === "new-game" && (
        <NewGameDialog
          initial={choice}
          isPlaying={!!state && isStarted(state.game) && status === "playing"}
          onDeal={(choice) => seat?.dealer.deal(choice)}
          onClose={close}
        />
      )}
      {dialog === "lines" && state && (
        <LinesDialog
          game={state.game}
          onChoose={(line) => {
            seat?.table.chooseLine(line);
            close();
          }}
          onClose={close}
        />
      )}
    </>
  );
}
