import type { ReactNode } from "react";
import { PAR } from "@/lib/engine/position";
import { HOLES, holesScored, overPar, type Scores, totalOf } from "@/lib/engine/round";
import { formatScore } from "@/lib/messages/formats";
import { formatToPar } from "@/lib/messages/kinds";
import { t, texts } from "@/lib/messages/t";
import { WideTable } from "../ui/wide-table";

export function Score({ score }: { score: number | null }): ReactNode {
  return (
    <span data-par={score === null || score === PAR ? "level" : score < PAR ? "under" : "over"}>
      {score !== null && formatScore(score)}
    </span>
  );
}

interface ScorecardProps {
  currentHole: number;
  scores: Scores;
  /** Null until the solver has said. */
  bests: Scores;
  others: { name: string; scores: Scores }[];
}

export function Scorecard({ currentHole, scores, bests, others }: ScorecardProps): ReactNode {
  return (
    <WideTable label={t("scorecard.label")} className="scorecard">
      <thead>
        <tr>
          {[...Object.values(texts("scorecard.columns")), ...others.map(({ name }) => name)].map((heading, index) => (
            <th key={index} scope="col" className="max-w-28 overflow-hidden">
              <bdi>{heading}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {scores.map((score, index) => (
          <tr key={index} aria-current={index + 1 === currentHole || undefined}>
            <th scope="row">{index + 1}</th>
            <td>{PAR}</td>
            <td>{bests[index] !== null && formatScore(bests[index])}</td>
            <td>
              <Score score={score} />
            </td>
            <td>{score !== null && formatScore(totalOf(scores.slice(0, index + 1)))}</td>
            <td>{score !== null && formatToPar(overPar(scores.slice(0, index + 1)))}</td>
            {others.map((other, column) => (
              <td key={column}>
                <Score score={other.scores[index]} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("scorecard.total")}</th>
          <td>{PAR * HOLES}</td>
          <td>{!bests.includes(null) && formatScore(totalOf(bests))}</td>
          <td colSpan={2}>{formatScore(totalOf(scores))}</td>
          <td>{formatToPar(overPar(scores))}</td>
          {others.map((other, column) => (
            <td key={column}>
              <div>{formatScore(totalOf(other.scores))}</div>
              {holesScored(other.scores) < HOLES && (
                <div className="note text-xs font-normal">
                  {t("scorecard.through", { holes: holesScored(other.scores) })}
                </div>
              )}
            </td>
          ))}
        </tr>
      </tfoot>
    </WideTable>
  );
}
