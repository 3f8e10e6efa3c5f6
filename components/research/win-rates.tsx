import type { ReactNode } from "react";
import { ruleName } from "@/lib/messages/cards";
import { formatPercent } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import type { Findings } from "@/lib/research/findings";

const PLAYERS = ["winnable", "caddieWins", "longestRunWins"] as const;

const percent = (share: number): string => `${share * 100}%`;

/** A bar for each kind of player, with its 95% interval as a whisker. */
export function WinRates({ findings }: { findings: Findings }): ReactNode {
  return (
    <div className="felt green">
      <h3 className="m-0">{ruleName(findings.rules)}</h3>
      <p className="mt-0 flex flex-wrap items-baseline gap-x-2">
        <span className="headline-figure text-gold">{formatPercent(findings.winnable!.value)}</span>
        <span className="font-semibold">{t("research.canBeWon")}</span>
      </p>
      <dl className="grid gap-2">
        {PLAYERS.map((measure) => {
          const { value, low, high } = findings[measure]!;
          return (
            <div key={measure} className="grid grid-cols-2">
              <dt>{t(`research.players.${measure}`)}</dt>
              <dd className="text-right font-semibold tabular-nums">{formatPercent(value, 1)}</dd>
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
