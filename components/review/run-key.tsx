import type { ReactNode } from "react";
import type { Position } from "@/lib/engine/position";
import { THEME_NAMES } from "@/lib/messages/reasons";
import { momentText as text } from "@/lib/messages/review";
import type { Decision } from "@/lib/solver/strokes/account";
import { afterRun, viewOf } from "@/lib/solver/view";

/** Spells out the two runs that are drawn on the board, and leads to puzzles on the same theme. */
export function RunKey({
  position,
  decision,
}: {
  position: Position;
  decision: Decision & { better: string };
}): ReactNode {
  const { code } = decision.reason;
  return (
    <div className="run-key">
      <dl>
        {(["played", "better"] as const).map((which) => {
          const { taken } = afterRun(viewOf(position), decision[which]);
          return (
            <div key={which}>
              <dt data-run={which}>{text[which]}</dt>
              <dd aria-hidden>{text.run(taken)}</dd>
              <dd className="sr-only">{text.spokenRun(taken, decision[which])}</dd>
            </div>
          );
        })}
      </dl>
      {code !== "general" && (
        <a href={`/puzzles?theme=${code}&rules=${position.rules}`} className="button primary">
          {text.practise(THEME_NAMES[code])}
        </a>
      )}
    </div>
  );
}
