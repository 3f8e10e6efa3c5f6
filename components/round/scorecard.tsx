import type { ReactNode } from "react";
import { PAR } from "@/lib/engine/position";
import { HOLES, holesScored, overPar, type Scores, totalOf } from "@/lib/engine/round";
import { words } from "@/lib/messages/words";
import { WideTable } from "../ui/wide-table";

export function Score({ score }: { score: number | null }): ReactNode {
  return (
    <span data-par={score === null || score === PAR ? "level" : score < PAR ? "under" : "over"}>
      {score !== null && words.formatScore(score)}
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
    <WideTable label={words.scorecardText.label} className="scorecard">
      <thead>
        <tr>
          {[...words.scorecardText.columns, ...others.map(({ name }) => name)].map((heading, index) => (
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
            <td>{bests[index] !== null && words.formatScore(bests[index])}</td>
            <td>
              <Score score={score} />
            </td>
            <td>{score !== null && words.formatScore(totalOf(scores.slice(0, index + 1)))}</td>
            <td>{score !== null && words.formatToPar(overPar(scores.slice(0, index + 1)))}</td>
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
          <th scope="row">{words.scorecardText.total}</th>
          <td>{PAR * HOLES}</td>
          <td>{!bests.includes(null) && words.formatScore(totalOf(bests))}</td>
          <td colSpan={2}>{words.formatScore(totalOf(scores))}</td>
          <td>{words.formatToPar(overPar(scores))}</td>
          {others.map((other, column) => (
            <td key={column}>
              <div>{words.formatScore(totalOf(other.scores))}</div>
              {holesScored(other.scores) < HOLES && (
                <div className="note text-xs font-normal">{words.scorecardText.through(holesScored(other.scores))}</div>
              )}
            </td>
          ))}
        </tr>
      </tfoot>
    </WideTable>
  );
}
