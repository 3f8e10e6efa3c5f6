import type { ReactNode } from "react";
import { currentLine, replayOf, type SavedGame } from "@/lib/client/games/saved-game";
import { lineOutcome } from "@/lib/engine/outcome";
import { words } from "@/lib/messages/words";
import { Dialog } from "../ui/dialog";

interface LinesDialogProps {
  game: SavedGame;
  onChoose(line: string): void;
  onClose(): void;
}

export function LinesDialog({ game, onChoose, onClose }: LinesDialogProps): ReactNode {
  return (
    <Dialog title={words.linesText.title} onClose={onClose}>
      <p>{words.linesText.about}</p>
      <div className="mt-4 grid gap-2">
        {game.lines.toReversed().map((line) => (
          <button
            key={line}
            type="button"
            className="button flex-col items-start gap-0 py-2 text-left"
            onClick={() => onChoose(line)}
          >
            <span>{line === currentLine(game) ? words.linesText.stay : words.linesText.switchTo}</span>
            <span className="note font-normal">{words.linesText.standing(lineOutcome(replayOf(game, line)))}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
