import type { ReactNode } from "react";
import { descriptorOf } from "@/lib/client/games/kinds";
import { isStarted, type SavedGame } from "@/lib/client/games/saved-game";
import { kindOf } from "@/lib/engine/game-kind";
import { RESULT_LINKS } from "@/lib/messages/kinds";
import { endingText as text } from "@/lib/messages/table";
import type { Seat } from "./use-table";

interface NextStepsProps {
  seat: Seat;
  game: SavedGame;
  onNextDeal(): void;
  onRestart(): void;
}

function MainStep({ seat: { client, dealer }, game, onNextDeal }: NextStepsProps): ReactNode {
  if (descriptorOf(game).next(client.library)) {
    return (
      <button type="button" className="button primary" onClick={() => dealer.finishHole()}>
        {text.nextHole}
      </button>
    );
  }
  const results = RESULT_LINKS[kindOf(game).kind];
  if (results) {
    return (
      <a href="#results" className="button primary" onClick={() => dealer.finishHole()}>
        {results.ended}
      </a>
    );
  }
  return (
    <button type="button" className="button primary" onClick={onNextDeal}>
      {text.nextDeal}
    </button>
  );
}

/** What an ending offers. */
export function NextSteps(props: NextStepsProps): ReactNode {
  const { game, onRestart } = props;
  return (
    <>
      <MainStep {...props} />
      {isStarted(game) && (
        <a href={`/games/${game.id}`} className="button">
          {text.review}
        </a>
      )}
      {!descriptorOf(game).isCarded && (
        <button type="button" className="button" onClick={onRestart}>
          {text.tryAgain}
        </button>
      )}
    </>
  );
}
