import type { ReactNode } from "react";
import { isStarted } from "@/lib/client/games/saved-game";
import { toneOf } from "@/lib/client/table/remarks";
import type { TableState } from "@/lib/client/table/table";
import type { Tip } from "@/lib/client/table/tips";
import { kindOf } from "@/lib/engine/game-kind";
import { playableColumns, statusOf } from "@/lib/engine/position";
import { t } from "@/lib/messages/table";
import { describeAdvice, describeMessage, describeTip } from "./wording";

/** Said before the first move, ahead of anything else. */
const isUnwinnable = ({ game }: TableState): boolean => !isStarted(game) && game.facts !== null && game.facts.best > 0;

/** What to show when the table has nothing particular to say. */
function standingNote(state: TableState): string {
  const { game, replay, advice } = state;
  const { position } = replay.step;
  if (advice) return describeAdvice(position, advice);
  if (statusOf(position) !== "playing" || game.conceded !== null) return "";
  if (isUnwinnable(state)) return t("caption.unwinnable", { best: game.facts!.best });
  if (playableColumns(position).length === 0) return t("caption.mustDraw");
  return isStarted(game) ? "" : t("caption.howToMove");
}

interface CaptionProps {
  state: TableState | null;
  isRelaxed: boolean;
  tip: Tip | null;
  /** Whether it must lie at the foot, clear of an ending. */
  isLow: boolean;
  /** Its buttons. */
  children?: ReactNode;
}

/** The line beside the cards, and the live regions that speak every move and tip. */
export function Caption({ state, isRelaxed, tip, isLow, children }: CaptionProps): ReactNode {
  const position = state?.replay.step.position;
  const isShown = state !== null && toneOf(state.message) !== "report";
  const tipText = tip && position && !isShown && !state.advice && !isUnwinnable(state) && describeTip(tip, position);
  // Before there is a game, the page still has something to read from its first paint.
  const note = !isShown && !tipText && (state ? standingNote(state) : t("caption.whileLoading"));
  return (
    <div className="board caption-board" data-low={isLow || undefined}>
      <div className="board-area">
        <div className="caption">
          <p role="status" className={isShown ? undefined : "sr-only"}>
            {/* A new element each time, so that the same words twice are spoken twice. */}
            {state && <span key={state.message.serial}>{describeMessage(state, isRelaxed)}</span>}
          </p>
          <div aria-live="polite" className="contents">
            {tipText && (
              <p key={tip} className="tip">
                {tipText}
              </p>
            )}
          </div>
          {/* A daily or a round arrives with a button, which must not be seen to push the words aside. */}
          {note && <p key={note + (state ? kindOf(state.game).kind : "free")}>{note}</p>}
          {state?.advice?.kind === "go-back" && (
            <span className="sr-only" tabIndex={-1} data-takes-focus>
              {t("caption.howToGoBack")}
            </span>
          )}
          {children}
        </div>
      </div>
    </div>
  );
}
