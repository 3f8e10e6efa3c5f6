import { type ReactNode, useState } from "react";
import type { CardMove } from "@/lib/engine/move";
import { scoreOf } from "@/lib/engine/position";
import { applyMoves, type Replay } from "@/lib/engine/replay";
import { movePhrase } from "@/lib/messages/cards";
import { t } from "@/lib/messages/t";
import { FramedBoard } from "./framed-board";
import { StepControls } from "./step-controls";

interface RoutePlayerProps {
  start: Replay;
  route: string;
  autoPlay?: boolean;
  /** How many moves have been made when it first shows. */
  startAt?: number;
  onStep?(index: number): void;
}

/** Steps through a route on the board, pointing at each move before it is made. */
export function RoutePlayer({ start, route, autoPlay, startAt = 0, onStep }: RoutePlayerProps): ReactNode {
  const [index, setIndex] = useState(Math.min(startAt, route.length));
  function goTo(to: number): void {
    setIndex(to);
    onStep?.(to);
  }
  const { step } = applyMoves(start, route.slice(0, index));
  const next = route[index] as CardMove | undefined;
  return (
    <>
      <FramedBoard label={t("playback.bestRoute")} step={step} pointAt={next && [next]} />
      <StepControls index={index} length={route.length} onStep={goTo} autoPlay={autoPlay} />
      <p aria-live="polite" className="m-0 min-h-[3em] font-semibold">
        {next
          ? t("playback.move", { number: index + 1, move: movePhrase(step.position, next) })
          : t("playback.routeEnds", { score: scoreOf(step.position) })}
      </p>
    </>
  );
}
