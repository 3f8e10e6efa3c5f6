"use client";

import { type ReactNode, useState } from "react";
import type { CardMove } from "@/lib/engine/move";
import { playableColumns } from "@/lib/engine/position";
import { refusalOf } from "@/lib/engine/refusal";
import { applyMove, type Replay } from "@/lib/engine/replay";
import { aboutCard, explainRefusal } from "@/lib/messages/cards";
import { t } from "@/lib/messages/t";
import { FramedBoard } from "../board/framed-board";
import { WORKED_EXAMPLE } from "./lessons";

const { start, longRun, deadEnd, number } = WORKED_EXAMPLE;

function comment({ log, step }: Replay): string {
  if (log === "") return t("example.start");
  if (log === deadEnd) return t("example.deadEnd");
  if (log === longRun) return t("example.found", { run: log.length });
  if (playableColumns(step.position).length > 0) return t("example.keepGoing", aboutCard(step.position.waste));
  return t("example.short", { run: log.length, longest: longRun.length });
}

export function WorkedExample(): ReactNode {
  const [replay, setReplay] = useState(start);
  const [refusal, setRefusal] = useState<{ move: CardMove; reason: string } | null>(null);

  function play(move: CardMove): void {
    const next = move === "d" ? null : applyMove(replay, move);
    const reason = move === "d" ? t("example.noDraw") : explainRefusal(refusalOf(replay.step.position, move));
    setRefusal(next ? null : { move, reason });
    setReplay(next ?? replay);
  }

  function startOver(): void {
    setRefusal(null);
    setReplay(start);
  }

  return (
    <div className="beside-board">
      <FramedBoard label={t("example.label")} step={replay.step} onMove={play} refusal={refusal} />
      <div className="panel grid gap-3">
        <p role="status" className="m-0 min-h-[6em] font-semibold">
          {refusal?.reason ?? comment(replay)}
        </p>
        <div className="flex flex-wrap gap-2">
          <button type="button" className="button" onClick={startOver}>
            {t("example.startOver")}
          </button>
          <a className="button" href={`/deal/${number}`}>
            {t("example.playDeal")}
          </a>
        </div>
      </div>
    </div>
  );
}
