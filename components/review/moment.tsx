import { type ReactNode, useState } from "react";
import type { CardMove } from "@/lib/engine/move";
import { refusalOf } from "@/lib/engine/refusal";
import { applyMove, type Step } from "@/lib/engine/replay";
import { explainRefusal } from "@/lib/messages/cards";
import { type JudgedMove, momentText as text, reviewText } from "@/lib/messages/review";
import type { MoveChance } from "@/lib/solver/caddie";
import { chanceAfter, type Judgement, judgeMove } from "@/lib/solver/judge-move";
import { FramedBoard } from "../board/framed-board";

interface MomentProps {
  step: Step;
  index: number;
  /** The move that was made from here. Undefined at the end of the game. */
  played: CardMove | undefined;
  options: MoveChance[] | undefined;
  judgement: Judgement | undefined;
  isTurningPoint: boolean;
  /** Whether a mistake starts with its answer drawn, and not as a puzzle. */
  opensRevealed: boolean;
  /** Goes under the commentary. */
  children: ReactNode;
}

/** A retry belongs to one move, and is forgotten on stepping away. */
interface Retry {
  index: number;
  move?: CardMove;
  isRevealed?: boolean;
}

/** One position of the game. At a mistake the board can be played. */
export function Moment(props: MomentProps): ReactNode {
  const { step, index, played, options, judgement, isTurningPoint, opensRevealed, children } = props;
  const [lastRetry, setRetry] = useState<Retry>();
  const { position } = step;
  const isMistake = judgement === "mistake";
  const retry: Retry = lastRetry?.index === index ? lastRetry : { index, isRevealed: isMistake && opensRevealed };
  const tried = retry.move && applyMove({ log: "", step, undone: null, assisted: false, firstScore: null }, retry.move);
  const isBetter = !!tried && retry.move !== played && judgeMove(options!, retry.move!, false) === "sound";
  const judged = (move: CardMove): JudgedMove => ({ position, move, chance: options && chanceAfter(options, move) });

  function commentary(): string {
    if (!played) return text.ended;
    if (retry.isRevealed) return text.answer(judged(options![0].move), judged(played));
    if (retry.move && !tried) return explainRefusal(refusalOf(position, retry.move));
    if (retry.move) return (isBetter ? text.better : text.notBetter)(judged(retry.move));
    return text.played(judged(played), judgement ?? "sound");
  }

  const pointAt = retry.isRevealed ? [...(options![0].run || options![0].move)] : played && !isMistake ? [played] : [];
  return (
    <div className="grid gap-2">
      <FramedBoard
        label={reviewText.views.game}
        step={isBetter ? tried.step : step}
        pointAt={pointAt as CardMove[]}
        onMove={isMistake && !isBetter ? (move) => setRetry({ index, move }) : undefined}
        refusal={retry.move && !isBetter ? retry : null}
      />
      <div className="panel commentary" data-judgement={judgement}>
        <h2 key={String(isTurningPoint)}>
          {played ? text.title(index, judgement ?? "sound", isTurningPoint) : text.end}
        </h2>
        {isMistake && (
          <button type="button" className="button" onClick={() => setRetry({ index, isRevealed: !retry.isRevealed })}>
            {retry.isRevealed ? text.hideAnswer : text.showAnswer}
          </button>
        )}
        <p role="status">{commentary()}</p>
      </div>
      {children}
    </div>
  );
}
