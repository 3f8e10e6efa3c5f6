import type { ReactNode } from "react";
import { isStarted } from "@/lib/client/games/saved-game";
import { toneOf } from "@/lib/client/table/remarks";
import type { TableState } from "@/lib/client/table/table";
import { kindOf } from "@/lib/engine/game-kind";
import { playableColumns, statusOf } from "@/lib/engine/position";
import { captionText } from "@/lib/messages/table";
import { describeAdvice, describeMessage } from "./wording";

/** What to show when the table has nothing particular to say. */
function standingNote({ game, replay, advice }: TableState): string {
  const { position } = replay.step;
  if (advice) return describeAdvice(position, advice);
  if (statusOf(position) !== "playing" || game.conceded !== null) return "";
  if (!isStarted(game) && game.facts && game.facts.best > 0) return captionText.unwinnable(game.facts.best);
  if (playableColumns(position).length === 0) return captionText.mustDraw;
  return isStarted(game) ? "" : captionText.howToMove;
}

/** The line under the cards, and the live region that speaks every move. `children` are its buttons. */
export function Caption({ state, children }: { state: TableState | null; children?: ReactNode }): ReactNode {
  const isShown = state !== null && toneOf(state.message) !== "report";
  // Before there is a game, the page still has something to read from its first paint.
  const note = !isShown && (state ? standingNote(state) : captionText.howToMove);
  return (
    <div className="caption">
      <p role="status" className={isShown ? undefined : "sr-only"}>
        {/* A new element each time, so that the same words twice are spoken twice. */}
        {state && <span key={state.message.serial}>{describeMessage(state)}</span>}
      </p>
      {/* A daily or a round arrives with a button, which must not be seen to push the words aside. */}
      {note && <p key={note + (state ? kindOf(state.game).kind : "free")}>{note}</p>}
      {state?.advice?.kind === "go-back" && (
        <span className="sr-only" tabIndex={-1} data-takes-focus>
          {captionText.howToGoBack}
        </span>
      )}
      {children}
    </div>
  );
}
