import { X } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useState } from "react";
import { cardScore } from "@/lib/client/games/rounds";
import type { TableState } from "@/lib/client/table/table";
import { PAR, scoreOf, statusOf } from "@/lib/engine/position";
import { formatScore } from "@/lib/messages/format";
import { endingText as text } from "@/lib/messages/table";
import { Figures } from "../ui/figures";

const CONFETTI_PIECES = 28;
/** Games end in a flurry of taps, and one too many must not press a button that has only just appeared. */
const DEAF_MS = 700;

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
  const loss = statusOf(position) === "lost" ? "lost" : "conceded";
  const figures = {
    [text.score]: formatScore(score),
    [text.par]: PAR,
    [text.best]: game.facts ? formatScore(game.facts.best) : "…",
  };

  return (
    <div className="ending" data-won={isWon || undefined} data-listening={isListening || undefined}>
      {isWon &&
        Array.from({ length: CONFETTI_PIECES }, (_, piece) => (
          <i key={piece} style={{ "--piece": piece } as CSSProperties} />
        ))}
      {isFolded ? (
        <button type="button" className="button primary" onClick={() => setFolded(false)}>
          {text.unfold}
        </button>
      ) : (
        <section aria-label={text.label} tabIndex={-1} data-takes-focus>
          <h2>{text.headlines[isWon ? "won" : loss]}</h2>
          <Figures values={figures} />
          <p className="note">{text.summary(score, game.facts?.best)}</p>
          <div className="ending-steps">{children}</div>
          {!isWon && (
            <button
              type="button"
              className="icon-button absolute top-0 right-0"
              aria-label={text.fold}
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
