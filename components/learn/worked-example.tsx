"use client";

import { type ReactNode, useState } from "react";
import type { CardMove } from "@/lib/engine/move";
import { playableColumns } from "@/lib/engine/position";
import { refusalOf } from "@/lib/engine/refusal";
import { applyMove, type Replay } from "@/lib/engine/replay";
import { explainRefusal } from "@/lib/messages/cards";
import { exampleText as text } from "@/lib/messages/lessons";
import { FramedBoard } from "../board/framed-board";
import { WORKED_EXAMPLE } from "./lessons";

const { start, longRun, deadEnd, number } = WORKED_EXAMPLE;

function comment({ log, step }: Replay): string {
  if (log === "") return text.start;
  if (log === deadEnd) return text.deadEnd;
  if (log === longRun) return text.found(log.length);
  if (playableColumns(step.position).length > 0) return text.keepGoing(step.position.waste);
  return text.short(log.length, longRun.length);
}

export function WorkedExample(): ReactNode {
  const [replay, setReplay] = useState(start);
  const [refusal, setRefusal] = useState<{ move: CardMove; reason: string } | null>(null);

  function play(move: CardMove): void {
    const next = move === "d" ? null : applyMove(replay, move);
    const reason = move === "d" ? text.noDraw : explainRefusal(refusalOf(replay.step.position, move));
    setRefusal(next ? null : { move, reason });
    setReplay(next ?? replay);
  }

  function startOver(): void {
    setRefusal(null);
    setReplay(start);
  }

  return (
    <div className="beside-board">
      <FramedBoard label={text.label} step={replay.step} onMove={play} refusal={refusal} />
      <div className="panel grid gap-3">
        <p role="status" className="m-0 min-h-[6em] font-semibold">
          {refusal?.reason ?? comment(replay)}
        </p>
        <div className="flex flex-wrap gap-2">
          <button type="button" className="button" onClick={startOver}>
            {text.startOver}
          </button>
          <a className="button" href={`/deal/${number}`}>
            {text.playDeal}
          </a>
        </div>
      </div>
    </div>
  );
}
