import type { ReactNode } from "react";
import type { Position } from "@/lib/engine/position";
import { momentText as text } from "@/lib/messages/review";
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
              <dt data-run={which}>{text[which]}</dt>
              <dd aria-hidden>{text.run(taken)}</dd>
              <dd className="sr-only">{text.spokenRun(taken, runs[which])}</dd>
            </div>
          );
        })}
      </dl>
      {children}
    </div>
  );
}
