import type { ReactNode } from "react";
import { currentLine, replayOf, type SavedGame } from "@/lib/client/games/saved-game";
import { lineOutcome } from "@/lib/engine/outcome";
import { describeLine } from "@/lib/messages/ending";
import { t } from "@/lib/messages/t";
import { Dialog } from "../ui/dialog";

interface LinesDialogProps {
  game: SavedGame;
  onChoose(line: string): void;
  onClose(): void;
}

export function LinesDialog({ game, onChoose, onClose }: LinesDialogProps): ReactNode {
  return (
    <Dialog title={t("lines.title")} onClose={onClose}>
      <p>{t("lines.about")}</p>
      <div className="mt-4 grid gap-2">
        {game.lines.toReversed().map((line) => (
          <button
            key={line}
            type="button"
            className="button flex-col items-start gap-0 py-2 text-left"
            onClick={() => onChoose(line)}
          >
            <span>{line === currentLine(game) ? t("lines.stay") : t("lines.switchTo")}</span>
            <span className="note font-normal">{describeLine(lineOutcome(replayOf(game, line)))}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
