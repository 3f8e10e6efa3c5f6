import type { ReactNode } from "react";
import { isStarted } from "@/lib/client/games/saved-game";
import { toneOf } from "@/lib/client/table/remarks";
import type { TableState } from "@/lib/client/table/table";
import type { Tip } from "@/lib/client/table/tips";
import { t } from "@/lib/messages/table";
import { Caption, type CaptionWords, standingNote } from "../table/caption";
import { usePreferences } from "../ui/use-readable";
import type { PlayActions } from "./actions";
import { CaptionButton } from "./caption-button";
import { help } from "./late-help";
import type { Seat } from "./use-seat";
import { describeMessage, describeTip } from "./wording";

/** What goes before any tip: help that is on show, or else that a deal not yet begun cannot be won. */
function pressingNote({ game, replay, advice }: TableState): string | null {
  if (advice) return help().describeAdvice(replay.step.position, advice);
  const isUnwinnable = !isStarted(game) && game.facts !== null && game.facts.best > 0;
  return isUnwinnable ? t("caption.unwinnable", { best: game.facts!.best }) : null;
}

interface PlayCaptionProps {
  seat: Seat | null;
  state: TableState | null;
  tip: Tip | null;
  isRelaxed: boolean;
  actions: PlayActions;
}

export function PlayCaption({ seat, state, tip, isRelaxed, actions }: PlayCaptionProps): ReactNode {
  const { keys } = usePreferences();
  function wordsOf(now: TableState): CaptionWords {
    const pressing = pressingNote(now);
    return {
      said: () => describeMessage(now, isRelaxed),
      isShown: toneOf(now.message) !== "report",
      tip: tip && !pressing && describeTip(tip, now.replay.step.position),
      note: pressing ?? (now.game.conceded === null ? standingNote(now) : ""),
    };
  }
  return (
    <Caption source={seat?.table.state} wordsOf={wordsOf}>
      {state?.advice?.kind === "go-back" && (
        <span className="sr-only" tabIndex={-1} data-takes-focus>
          {t(keys === "on" ? "caption.howToGoBack" : "caption.howToGoBackNoKeys")}
        </span>
      )}
      {seat && state && <CaptionButton seat={seat} state={state} hasTip={tip !== null} actions={actions} />}
    </Caption>
  );
}
