import { X } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useState } from "react";
import { cardScore } from "@/lib/client/games/rounds";
import { firstScore } from "@/lib/client/games/saved-game";
import type { TableState } from "@/lib/client/table/table";
import { PAR, scoreOf, statusOf } from "@/lib/engine/position";
import { formatScore } from "@/lib/messages/format";
import { endingText as text } from "@/lib/messages/table-dialogs";
import { Figures } from "../ui/figures";
import { NextSteps, type NextStepsProps } from "./next-steps";
import { endingCoversPiles, EndingResults } from "./results";

const CONFETTI_PIECES = 28;
/** Games end in a flurry of taps, and one too many must not press a button that has only just appeared. */
const DEAF_MS = 700;

/** The result, over the cards but not modal: Undo stays within reach. */
export function Ending({
  state: { game, replay },
  ...steps
}: Omit<NextStepsProps, "game" | "isPerfect"> & { state: TableState }): ReactNode {
  const [isListening, setListening] = useState(false);
  const [isFolded, setFolded] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setListening, DEAF_MS, true);
    return () => clearTimeout(timer);
  }, []);

  const { position } = replay.step;
  const score = game.conceded === null ? scoreOf(position) : cardScore(game)!;
  const isWon = score <= 0;
  const best = game.facts?.best;
  const isConceded = !isWon && statusOf(position) !== "lost";

  return (
    <div
      className="ending"
      data-won={isWon || undefined}
      data-tall={endingCoversPiles({ game, replay }) || undefined}
      data-listening={isListening || undefined}
    >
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
          <header data-good={score < PAR || undefined}>
            <h2>{isConceded ? text.conceded : text.headline(score, best)}</h2>
            <Figures values={{ [text.score]: formatScore(score) }} />
          </header>
          <p className="note">{text.summary(score, best, firstScore(game))}</p>
          <EndingResults game={game} />
          <NextSteps {...steps} game={game} isPerfect={score === best} />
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
