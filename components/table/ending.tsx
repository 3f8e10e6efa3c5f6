import { X } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useState } from "react";
import { cardScore } from "@/lib/client/games/rounds";
import type { TableState } from "@/lib/client/table/table";
import { againstPar, count, formatScore } from "@/lib/client/wording";
import { PAR, scoreOf, statusOf } from "@/lib/engine/position";
import { Figures } from "../ui/figures";

const CONFETTI_PIECES = 28;
/** Games end in a flurry of taps, and one too many must not press a button that has only just appeared. */
const DEAF_MS = 700;

function verdict(score: number, best: number | undefined): string {
  if (best === undefined) return "";
  if (score === best)
    return best > 0 ? "This deal cannot be won, and nobody could do better." : "Nobody could do better.";
  if (score <= 0) return `Perfect play saves ${count(score - best, "more card")} of the stock.`;
  return best > 0 ? "This deal cannot be won." : "This deal can be won.";
}

/** The result, over the cards but not modal: Undo stays within reach. `children` are the next steps. */
export function Ending({ state: { game, replay }, children }: { state: TableState; children: ReactNode }): ReactNode {
  const [isListening, setListening] = useState(false);
  const [isFolded, setFolded] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setListening, DEAF_MS, true);
    return () => clearTimeout(timer);
  }, []);

  const { position } = replay.step;
  const score = game.conceded === null ? scoreOf(position) : cardScore(game)!;
  const isWon = score <= 0;
  const loss = statusOf(position) === "lost" ? "Out of moves" : "Hole conceded";
  const figures = {
    Score: formatScore(score),
    Par: PAR,
    "Best possible": game.facts ? formatScore(game.facts.best) : "…",
  };

  return (
    <div className="ending" data-won={isWon || undefined} data-listening={isListening || undefined}>
      {isWon &&
        Array.from({ length: CONFETTI_PIECES }, (_, piece) => (
          <i key={piece} style={{ "--piece": piece } as CSSProperties} />
        ))}
      {isFolded ? (
        <button type="button" className="button primary" onClick={() => setFolded(false)}>
          Show the result
        </button>
      ) : (
        <section aria-label="Result">
          <h2>{isWon ? "You win!" : loss}</h2>
          <Figures values={figures} />
          <p className="note">
            You finished {againstPar(score, PAR)}. {verdict(score, game.facts?.best)}
          </p>
          <div className="ending-steps">{children}</div>
          {!isWon && (
            <button
              type="button"
              className="icon-button absolute top-0 right-0"
              aria-label="See the cards"
              onClick={() => setFolded(true)}
            >
              <X size={20} />
            </button>
          )}
        </section>
      )}
    </div>
  );
}
