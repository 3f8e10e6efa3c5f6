"use client";

import { type ReactNode, useState } from "react";
import type { CardMove } from "@/lib/engine/move";
import { playableColumns } from "@/lib/engine/position";
import { refusalOf } from "@/lib/engine/refusal";
import { applyMove, type Replay } from "@/lib/engine/replay";
import { words } from "@/lib/messages/words";
import { FramedBoard } from "../board/framed-board";
import { WORKED_EXAMPLE } from "./lessons";

const { start, longRun, deadEnd, number } = WORKED_EXAMPLE;

function comment({ log, step }: Replay): string {
  if (log === "") return words.exampleText.start;
  if (log === deadEnd) return words.exampleText.deadEnd;
  if (log === longRun) return words.exampleText.found(log.length);
  if (playableColumns(step.position).length > 0) return words.exampleText.keepGoing(step.position.waste);
  return words.exampleText.short(log.length, longRun.length);
}

export function WorkedExample(): ReactNode {
  const [replay, setReplay] = useState(start);
  const [refusal, setRefusal] = useState<{ move: CardMove; reason: string } | null>(null);

  function play(move: CardMove): void {
    const next = move === "d" ? null : applyMove(replay, move);
    const reason =
      move === "d" ? words.exampleText.noDraw : words.explainRefusal(refusalOf(replay.step.position, move));
    setRefusal(next ? null : { move, reason });
    setReplay(next ?? replay);
  }

  function startOver(): void {
    setRefusal(null);
    setReplay(start);
  }

  return (
    <div className="beside-board">
      <FramedBoard label={words.exampleText.label} step={replay.step} onMove={play} refusal={refusal} />
      <div className="panel grid gap-3">
        <p role="status" className="m-0 min-h-[6em] font-semibold">
          {refusal?.reason ?? comment(replay)}
        </p>
        <div className="flex flex-wrap gap-2">
          <button type="button" className="button" onClick={startOver}>
            {words.exampleText.startOver}
          </button>
          <a className="button" href={`/deal/${number}`}>
            {words.exampleText.playDeal}
          </a>
        </div>
      </div>
    </div>
  );
}
