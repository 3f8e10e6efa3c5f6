"use client";

import type { ReactNode } from "react";
import type { TrialState } from "@/lib/client/table/trial";
import { playableColumns } from "@/lib/engine/position";
import { aboutCard, explainRefusal } from "@/lib/messages/cards";
import { t } from "@/lib/messages/t";
import { InsetTable } from "../table/table";
import { useTrial } from "../table/use-trial";
import { startsExampleOver, WORKED_EXAMPLE } from "./lessons";

const { start, longRun, deadEnd, number } = WORKED_EXAMPLE;

function comment({ replay: { log, step }, message }: TrialState): string {
  if (message.code === "stopped") return t("example.noDraw");
  if (message.code === "illegal") return explainRefusal(message.refusal);
  if (log === "") return t("example.start");
  if (log === deadEnd) return t("example.deadEnd");
  if (log === longRun) return t("example.found", { run: log.length });
  if (playableColumns(step.position).length > 0) return t("example.keepGoing", aboutCard(step.position.waste));
  return t("example.short", { run: log.length, longest: longRun.length });
}

export function WorkedExample(): ReactNode {
  const [trial, state] = useTrial(start.step, startsExampleOver);
  return (
    <div className="beside-board">
      <InsetTable label={t("example.label")} session={trial} />
      <div className="panel grid gap-3">
        <p role="status" className="m-0 min-h-[6em] font-semibold">
          {comment(state)}
        </p>
        <div className="flex flex-wrap gap-2">
          <button type="button" className="button" onClick={() => trial.begin()}>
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
