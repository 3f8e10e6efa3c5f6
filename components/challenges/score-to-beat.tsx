import type { ReactNode } from "react";
import type { ChallengeResult } from "@/lib/api/challenges";
import { challengeText as text } from "@/lib/messages/challenges";
import { formatScore } from "@/lib/messages/format";

export function ScoreToBeat({ result }: { result: ChallengeResult }): ReactNode {
  return (
    <section className="felt green text-center">
      <h2 className="m-0 text-2xl">{text.toBeat}</h2>
      <div className="headline-figure">{formatScore(result.total)}</div>
      <div className="font-semibold text-accent">{text.help(result)}</div>
      <div className="note">{text.lowerWins}</div>
    </section>
  );
}
