// A hint's words and buttons.
import type { ReactNode } from "react";
import type { Help } from "@/lib/client/table/remarks";
import { isOver, type TableState } from "@/lib/client/table/table";
import type { Position } from "@/lib/engine/position";
import { runPhrase } from "@/lib/messages/advice";
import { movePhrase } from "@/lib/messages/cards";
import { formatChance } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { Icon } from "../ui/icon";

export function describeAdvice(position: Position, advice: Help): string {
  switch (advice.kind) {
    case "move":
      return t("advice.toWin", { move: movePhrase(position, advice.move) });
    case "go-back":
      return t("advice.goBack", { undos: advice.undos });
    case "unwinnable":
      return advice.move === null
        ? t("advice.unwinnable")
        : t("advice.toScore", { best: advice.best, move: movePhrase(position, advice.move) });
    case "caddie": {
      const { choice } = advice;
      if (!choice) return t("advice.noMoveLeft");
      if ("chance" in choice && choice.chance === 0 && choice.exact)
        return t("advice.caddieNoWin", { move: runPhrase(position, choice.move, choice.run.length) });
      return "chance" in choice
        ? t("advice.caddieToWin", {
            move: runPhrase(position, choice.move, choice.run.length),
            chance: formatChance(choice.chance),
          })
        : t("advice.caddieForScore", {
            move: runPhrase(position, choice.move, choice.run.length),
            score: Math.round(choice.score),
          });
    }
  }
}

/** A hint's answer offers the way back, if there is one, and what the caddie would do with no peeking. */
export function HelpButtons({
  state,
  onGoBack,
  onCaddie,
}: {
  state: TableState;
  onGoBack(): void;
  onCaddie(): void;
}): ReactNode {
  const { kind } = state.advice!;
  const label = t("caption.askCaddie");
  return (
    <>
      {kind === "go-back" && (
        <button type="button" className="button primary" onClick={onGoBack}>
          {t("caption.goBack")}
        </button>
      )}
      {kind !== "caddie" && !isOver(state) && (
        <button type="button" className="button quiet" title={label} aria-keyshortcuts="C" onClick={onCaddie}>
          <Icon name="flag" size={16} />
          <span className={kind === "go-back" ? "max-sm:sr-only" : undefined}>{label}</span>
        </button>
      )}
    </>
  );
}
