import type { ReactNode } from "react";
import type { Challenge } from "@/lib/api/challenges";
import { challengeText as text } from "@/lib/messages/challenges";
import { formatScore } from "@/lib/messages/format";

export function ScoreToBeat({ challenge: { sender, unbeatable } }: { challenge: Challenge }): ReactNode {
  const { result } = sender;
  return (
    <section className="felt green text-center">
      <h2 className="m-0 text-2xl">{text.toBeat(unbeatable)}</h2>
      <div className="headline-figure">{formatScore(result.total)}</div>
      <div className="font-semibold text-accent">{text.help(result)}</div>
      <div className="note">{text.lowerWins(unbeatable)}</div>
    </section>
  );
}
