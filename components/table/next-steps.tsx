import type { ReactNode } from "react";
import { nextHole } from "@/lib/client/games/rounds";
import { isStarted, type SavedGame } from "@/lib/client/games/saved-game";
import type { Seat } from "./use-table";

interface NextStepsProps {
  seat: Seat;
  game: SavedGame;
  onNextDeal(): void;
  onRestart(): void;
}

function MainStep({ seat: { client, dealer }, game, onNextDeal }: NextStepsProps): ReactNode {
  if (game.round && nextHole(client.library, game)) {
    return (
      <button type="button" className="button primary" onClick={() => dealer.finishHole()}>
        Next hole
      </button>
    );
  }
  if (game.round || game.daily) {
    return (
      <a href="#results" className="button primary" onClick={() => dealer.finishHole()}>
        {game.round ? "Final card" : "Your rank"}
      </a>
    );
  }
  return (
    <button type="button" className="button primary" onClick={onNextDeal}>
      Next deal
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
          Review
        </a>
      )}
      {!game.round && (
        <button type="button" className="button" onClick={onRestart}>
          Try again
        </button>
      )}
    </>
  );
}
