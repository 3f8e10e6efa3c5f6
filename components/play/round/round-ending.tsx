import type { ReactNode } from "react";
import { PAR } from "@/lib/engine/position";
import { holesScored, type Scores, totalOf } from "@/lib/engine/round";
import { formatScore } from "@/lib/messages/formats";
import { parPhrase } from "@/lib/messages/kinds";
import { t } from "@/lib/messages/t";

/** The card so far, with the hole that has just ended on it. */
export function RoundEnding({ scores, hole }: { scores: Scores; hole: number }): ReactNode {
  const [holes, total] = [holesScored(scores), totalOf(scores)];
  return (
    <div>
      <ol className="hole-strip" aria-label={t("scorecard.label")}>
        {scores.map((score, index) => (
          <li key={index} aria-current={index + 1 === hole || undefined}>
            <small aria-hidden>{index + 1}</small>
            <b>{score === null ? "–" : formatScore(score)}</b>
          </li>
        ))}
      </ol>
      <p className="font-semibold">{t("ending.roundSoFar", { holes, total, toPar: parPhrase(total, PAR * holes) })}</p>
    </div>
  );
}
