import type { ReactNode } from "react";
import { descriptorOf } from "@/lib/client/games/kinds";
import { isStarted, type SavedGame } from "@/lib/client/games/saved-game";
import { setPreferences } from "@/lib/client/preferences";
import type { DealChoice } from "@/lib/client/table/fresh-deal";
import { suggestLevel } from "@/lib/client/table/path";
import type { Level } from "@/lib/engine/deal";
import { kindOf } from "@/lib/engine/game-kind";
import { RESULT_LINKS } from "@/lib/messages/kinds";
import { endingText as text, suggestionText } from "@/lib/messages/table-dialogs";
import type { Seat } from "./use-table";

export interface NextStepsProps {
  seat: Seat;
  game: SavedGame;
  /** What the next deal would be. */
  choice: DealChoice;
  /** Whether the score cannot be bettered. */
  isPerfect: boolean;
  onRestart(): void;
}

function FreeSteps({ seat: { client, dealer }, choice }: NextStepsProps): ReactNode {
  const suggestion = suggestLevel(client.library.all(), choice.difficulty);
  function accept(difficulty: Level): void {
    setPreferences({ difficulty });
    void dealer.deal({ ...choice, difficulty });
  }
  return (
    <>
      <button type="button" className="button primary" onClick={() => dealer.deal(choice)}>
        {text.nextDeal}
      </button>
      {suggestion && (
        <p className="w-full">
          <span>{suggestionText.reasons[suggestion.direction]}</span>
          <button type="button" className="aside-link" onClick={() => accept(suggestion.level)}>
            {suggestionText.offer(suggestion.level)}
          </button>
        </p>
      )}
    </>
  );
}

function KindSteps(props: NextStepsProps): ReactNode {
  const { seat, game } = props;
  const { next, isCarded } = descriptorOf(game);
  const results = RESULT_LINKS[kindOf(game).kind];
  if (!results) return <FreeSteps {...props} />;
  if (next(seat.client.library)) {
    return (
      <button type="button" className="button primary" onClick={() => seat.dealer.finishHole()}>
        {text.nextHole}
      </button>
    );
  }
  // A daily's next step is among its own results.
  return (
    <a href="#results" className={isCarded ? "button primary" : "aside-link"} onClick={() => seat.dealer.finishHole()}>
      {results.ended}
    </a>
  );
}

/** What an ending offers: one next step, and quieter ways on. */
export function NextSteps(props: NextStepsProps): ReactNode {
  const { game, isPerfect, onRestart } = props;
  return (
    <div className="ending-steps">
      <KindSteps {...props} />
      {isStarted(game) && (
        <a href={`/games/${game.id}`} className="aside-link">
          {text.review}
        </a>
      )}
      {!descriptorOf(game).isCarded && !isPerfect && (
        <button type="button" className="aside-link" onClick={onRestart}>
          {text.tryAgain}
        </button>
      )}
    </div>
  );
}
