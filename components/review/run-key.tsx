import type { ReactNode } from "react";
import type { Position } from "@/lib/engine/position";
import { words } from "@/lib/messages/words";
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
              <dt data-run={which}>{words.momentText[which]}</dt>
              <dd aria-hidden>{words.momentText.run(taken)}</dd>
              <dd className="sr-only">{words.momentText.spokenRun(taken, runs[which])}</dd>
            </div>
          );
        })}
      </dl>
      {children}
    </div>
  );
}
