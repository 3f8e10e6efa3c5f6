import type { ReactNode } from "react";
import { PAR } from "@/lib/engine/position";
import { HOLES, holesScored, overPar, type Scores, totalOf } from "@/lib/engine/round";
import { formatScore } from "@/lib/messages/formats";
import { formatToPar } from "@/lib/messages/kinds";
import { nameAmong, type Person } from "@/lib/messages/people";
import { t, texts } from "@/lib/messages/t";
import { ShortName } from "../ui/short-name";
import { WideTable } from "../ui/wide-table";

export function Score({ score }: { score: number | null }): ReactNode {
  return (
    <span data-par={score === null || score === PAR ? "level" : score < PAR ? "under" : "over"}>
      {score !== null && formatScore(score)}
    </span>
  );
}

export interface OtherCard extends Person {
  scores: Scores;
}

interface ScorecardProps {
  currentHole: number;
  scores: Scores;
  /** Null until the solver has said. */
  bests: Scores;
  others: OtherCard[];
}

/** As many friends as fit on a wide screen beside every other column. */
const FRIENDS_BESIDE_ALL = 3;

/** Friends' scores matter more than par and the running totals, so those give way when there is no room for both. */
const givingWayTo = (friends: number): string | undefined =>
  friends === 0 ? undefined : friends > FRIENDS_BESIDE_ALL ? "hidden" : "max-lg:hidden";

export function Scorecard({ currentHole, scores, bests, others }: ScorecardProps): ReactNode {
  const friends = others.filter(({ isYou }) => !isYou);
  const minor = givingWayTo(friends.length);
  const classOf = ({ isYou }: OtherCard): string | undefined => (isYou ? minor : undefined);
  return (
    <WideTable label={t("scorecard.label")} className="scorecard">
      <thead>
        <tr>
          {Object.entries(texts("scorecard.columns")).map(([column, heading]) => (
            <th key={column} scope="col" className={column === "hole" || column === "yours" ? undefined : minor}>
              {heading}
            </th>
          ))}
          {others.map((other, column) =>
            other.isYou ? (
              <th key={column} scope="col" className={minor}>
                {other.name}
              </th>
            ) : (
              <th key={column} scope="col" className="w-28 min-w-12 text-sm" aria-label={nameAmong(friends, other)}>
                {/* The name takes whatever width its column gets, and asks for none. */}
                <div className="flex w-0 min-w-full justify-center">
                  <ShortName among={friends} person={other} />
                </div>
              </th>
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {scores.map((score, index) => (
          <tr key={index} aria-current={index + 1 === currentHole || undefined}>
            <th scope="row">{index + 1}</th>
            <td className={minor}>{PAR}</td>
            <td className={minor}>{bests[index] !== null && formatScore(bests[index])}</td>
            <td>
              <Score score={score} />
            </td>
            <td className={minor}>{score !== null && formatScore(totalOf(scores.slice(0, index + 1)))}</td>
            <td className={minor}>{score !== null && formatToPar(overPar(scores.slice(0, index + 1)))}</td>
            {others.map((other, column) => (
              <td key={column} className={classOf(other)}>
                <Score score={other.scores[index]} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("scorecard.total")}</th>
          <td className={minor}>{PAR * HOLES}</td>
          <td className={minor}>{!bests.includes(null) && formatScore(totalOf(bests))}</td>
          <td colSpan={minor ? 1 : 2}>{formatScore(totalOf(scores))}</td>
          {minor && <td className={minor}>{formatScore(totalOf(scores))}</td>}
          <td className={minor}>{formatToPar(overPar(scores))}</td>
          {others.map((other, column) => (
            <td key={column} className={classOf(other)}>
              <div>{formatScore(totalOf(other.scores))}</div>
              {holesScored(other.scores) < HOLES && (
                <div className="text-xs font-normal">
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
