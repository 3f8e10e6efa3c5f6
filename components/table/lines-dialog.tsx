import type { ReactNode } from "react";
import { currentLine, replayOf, type SavedGame } from "@/lib/client/games/saved-game";
import { count, formatScore } from "@/lib/client/wording";
import { lineOutcome } from "@/lib/engine/outcome";
import { Dialog } from "../ui/dialog";

function describeLine(game: SavedGame, line: string): string {
  const { status, score, cardsLeft, stockLeft } = lineOutcome(replayOf(game, line));
  if (status === "won") return `Won, with a score of ${formatScore(score)}`;
  return `${count(cardsLeft, "card")} left in the columns, ${status === "lost" ? "out of moves" : `${stockLeft} in the stock`}`;
}

interface LinesDialogProps {
  game: SavedGame;
  onChoose(line: string): void;
  onClose(): void;
}

export function LinesDialog({ game, onChoose, onClose }: LinesDialogProps): ReactNode {
  return (
    <Dialog title="Which game do you want?" onClose={onClose}>
      <p>
        You played on from the same point in more than one place. Every version is kept, so you can change your mind.
      </p>
      <div className="mt-4 grid gap-2">
        {game.lines.toReversed().map((line) => (
          <button
            key={line}
            type="button"
            className="button flex-col items-start gap-0 py-2 text-left"
            onClick={() => onChoose(line)}
          >
            {line === currentLine(game) ? "Stay with this one" : "Switch to the one played elsewhere"}
            <span className="note font-normal">{describeLine(game, line)}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
