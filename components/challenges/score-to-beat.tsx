import type { ReactNode } from "react";
import type { Challenge } from "@/lib/api/challenges";
import { describeHelp } from "@/lib/messages/challenges";
import { formatScore } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";

export function ScoreToBeat({ challenge: { sender, unbeatable } }: { challenge: Challenge }): ReactNode {
  const { result } = sender;
  return (
    <section className="felt green text-center">
      <h2 className="m-0 text-2xl">{t("challenge.toBeat", { unbeatable })}</h2>
      <div className="headline-figure">{formatScore(result.total)}</div>
      <div className="font-semibold text-accent">{describeHelp(result)}</div>
      <div className="note">{t("challenge.lowerWins", { unbeatable })}</div>
    </section>
  );
}
