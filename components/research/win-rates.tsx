import type { ReactNode } from "react";
import { RULE_NAMES } from "@/lib/engine/rules";
import type { Findings } from "@/lib/research/findings";
import { percent } from "./format";

const PLAYERS = { winnable: "Perfect play", caddieWins: "The caddie", longestRunWins: "Longest run" } as const;

/** A bar for each kind of player, with its 95% interval as a whisker. */
export function WinRates({ findings }: { findings: Findings }): ReactNode {
  return (
    <div className="panel">
      <h3>{RULE_NAMES[findings.rules]}</h3>
      <dl className="grid gap-2">
        {(Object.keys(PLAYERS) as (keyof typeof PLAYERS)[]).map((measure) => {
          const { value, low, high } = findings[measure]!;
          return (
            <div key={measure} className="grid grid-cols-2">
              <dt>{PLAYERS[measure]}</dt>
              <dd className="text-right font-semibold tabular-nums">{percent(value)}</dd>
              <dd className="relative col-span-2 h-3 rounded-sm bg-line" aria-hidden>
                <div className="h-full rounded-sm bg-accent" style={{ width: percent(value) }} />
                <div className="absolute top-1 h-1 bg-ink" style={{ left: percent(low), width: percent(high - low) }} />
              </dd>
            </div>
          );
        })}
      </dl>
    </div>
  );
}
