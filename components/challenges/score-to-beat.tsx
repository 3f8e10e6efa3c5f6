import type { ReactNode } from "react";
import type { Challenge } from "@/lib/api/challenges";
import { words } from "@/lib/messages/words";

export function ScoreToBeat({ challenge: { sender, unbeatable } }: { challenge: Challenge }): ReactNode {
  const { result } = sender;
  return (
    <section className="felt green text-center">
      <h2 className="m-0 text-2xl">{words.challengeText.toBeat(unbeatable)}</h2>
      <div className="headline-figure">{words.formatScore(result.total)}</div>
      <div className="font-semibold text-accent">{words.challengeText.help(result)}</div>
      <div className="note">{words.challengeText.lowerWins(unbeatable)}</div>
    </section>
  );
}
