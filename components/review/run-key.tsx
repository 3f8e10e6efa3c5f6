import type { ReactNode } from "react";
import type { Position } from "@/lib/engine/position";
import { describeRun, speakRun } from "@/lib/messages/review";
import { t } from "@/lib/messages/t";
import { afterRun, viewOf } from "@/lib/solver/view";

interface RunKeyProps {
  position: Position;
  played: string;
  better: string;
  /** Goes beside it. */
  children?: ReactNode;
}

/** Spells out the two runs that are drawn on the board. */
export function RunKey({ position, children, ...runs }: RunKeyProps): ReactNode {
  return (
    <div className="run-key">
      <dl>
        {(["played", "better"] as const).map((which) => {
          const { taken } = afterRun(viewOf(position), runs[which]);
          return (
            <div key={which}>
              <dt data-run={which}>{t(`moment.${which}`)}</dt>
              <dd aria-hidden>{describeRun(taken)}</dd>
              <dd className="sr-only">{speakRun(taken, runs[which])}</dd>
            </div>
          );
        })}
      </dl>
      {children}
    </div>
  );
}
