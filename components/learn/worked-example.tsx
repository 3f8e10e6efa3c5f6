"use client";

import { type ReactNode, useState } from "react";
import { cardName } from "@/lib/engine/card";
import type { CardMove } from "@/lib/engine/move";
import { playableColumns } from "@/lib/engine/position";
import { explainRefusal } from "@/lib/engine/refusal";
import { applyMove, type Replay } from "@/lib/engine/replay";
import { FramedBoard } from "../board/framed-board";
import { WORKED_EXAMPLE } from "./lessons";

const { start, longRun, deadEnd, number } = WORKED_EXAMPLE;

function comment({ log, step }: Replay): string {
  if (log === "") return "Two 8s fit the 9. Look at what lies under each, then play the longest run you can.";
  if (log === deadEnd)
    return "That 8 uncovered a 5, and the run is over after one card. This deal can no longer be won. Try the other 8.";
  if (log === longRun)
    return `A run of ${log.length}, all because that 8 had a 7 under it. The other 8 would have cleared one card.`;
  if (playableColumns(step.position).length > 0) return `You played the ${cardName(step.position.waste)}. Keep going.`;
  return `A run of ${log.length}. There is one of ${longRun.length}: can you find it?`;
}

export function WorkedExample(): ReactNode {
  const [replay, setReplay] = useState(start);
  const [refusal, setRefusal] = useState<{ move: CardMove; reason: string } | null>(null);

  function play(move: CardMove): void {
    const next = move === "d" ? null : applyMove(replay, move);
    const reason =
      move === "d"
        ? "Leave the stock for now: this is about the first run."
        : explainRefusal(replay.step.position, move);
    setRefusal(next ? null : { move, reason });
    setReplay(next ?? replay);
  }

  function startOver(): void {
    setRefusal(null);
    setReplay(start);
  }

  return (
    <div className="grid max-w-3xl gap-3">
      <FramedBoard label="Worked example" step={replay.step} onMove={play} refusal={refusal} />
      <p role="status" className="m-0 min-h-[4.5em] font-semibold sm:min-h-[3em]">
        {refusal?.reason ?? comment(replay)}
      </p>
      <div className="flex flex-wrap gap-2">
        <button type="button" className="button" onClick={startOver}>
          Start over
        </button>
        <a className="button" href={`/deal/${number}`}>
          Play the whole deal
        </a>
      </div>
    </div>
  );
}
