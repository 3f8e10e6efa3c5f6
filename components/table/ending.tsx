import type { CSSProperties, ReactNode } from "react";
import { cardScore } from "@/lib/client/games/rounds";
import type { TableState } from "@/lib/client/table/table";
import { againstPar, count, formatScore } from "@/lib/client/wording";
import { PAR, scoreOf } from "@/lib/engine/position";
import { Figures } from "../ui/figures";

const CONFETTI_PIECES = 28;

function verdict(score: number, best: number | undefined): string {
  if (best === undefined) return "";
  if (score === best)
    return best > 0 ? "This deal cannot be won, and nobody could do better." : "Nobody could do better.";
  if (score <= 0) return `Perfect play saves ${count(score - best, "more card")} of the stock.`;
  return best > 0 ? "This deal cannot be won." : "This deal can be won.";
}

/** The result, over the cards but not modal: Undo stays within reach. `children` are the next steps. */
export function Ending({ state: { game, replay }, children }: { state: TableState; children: ReactNode }): ReactNode {
  const isConceded = game.conceded !== null;
  const score = isConceded ? cardScore(game)! : scoreOf(replay.step.position);
  const isWon = score <= 0;
  const loss = isConceded ? "Hole conceded" : "Out of moves";
  const figures = {
    Score: formatScore(score),
    Par: PAR,
    "Best possible": game.facts ? formatScore(game.facts.best) : "…",
  };
  return (
    <div className="ending" data-won={isWon || undefined}>
      {isWon &&
        Array.from({ length: CONFETTI_PIECES }, (_, piece) => (
          <i key={piece} style={{ "--piece": piece } as CSSProperties} />
        ))}
      <section aria-label="Result">
        <h2>{isWon ? "You win!" : loss}</h2>
        <Figures values={figures} />
        <p className="note">
          You finished {againstPar(score, PAR)}. {verdict(score, game.facts?.best)}
        </p>
        <div className="ending-steps">{children}</div>
      </section>
    </div>
  );
}
