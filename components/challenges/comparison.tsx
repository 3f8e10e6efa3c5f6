import { type ReactNode, useEffect, useState } from "react";
import type { ChallengeCards, ChallengeResult } from "@/lib/api/challenges";
import { askSolver } from "@/lib/client/solver/ask-solver";
import { dealAt, HOLE_NUMBERS } from "@/lib/engine/round";
import { describeHelp, holeScore, sayWhoWon } from "@/lib/messages/challenges";
import { formatDecimal, formatScore } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";
import { Review } from "../review/review";
import { Segmented } from "../ui/segmented";

export interface ComparisonProps {
  cards: ChallengeCards;
  yours: ChallengeResult;
  theirs: ChallengeResult;
  /** The other player's, fit for a sentence. */
  name: string;
}

const HOLE_OPTIONS = Object.fromEntries(HOLE_NUMBERS.map((hole) => [hole, hole]));

const layoutOf = ({ layout, course }: Pick<ChallengeCards, "layout" | "course">, hole: number): string =>
  layout ?? dealAt(course!, hole + 1).layout;

/** Judged here as the replays are, so that the two agree. */
function StrokesLost({
  cards: { rules, layout, course },
  result,
}: {
  cards: ChallengeCards;
  result: ChallengeResult;
}): ReactNode {
  const [shown, show] = useState(t("comparison.working"));
  const logs = result.holes?.map(({ moves }) => moves).join();
  useEffect(() => {
    if (logs === undefined) return;
    let isWanted = true;
    async function add(logs: string[]): Promise<void> {
      let lost = 0;
      // One at a time, so that a replay on show need not wait for all nine.
      for (const [hole, moves] of logs.entries()) {
        lost += (await askSolver("reviewStrokes", { rules, layout: layoutOf({ layout, course }, hole), moves })).lost;
        if (!isWanted) return;
      }
      show(formatDecimal(lost, 1));
    }
    add(logs.split(",")).catch(() => show(t("comparison.unknown")));
    return () => void (isWanted = false);
  }, [rules, layout, course, logs]);
  return <span>{logs === undefined ? t("comparison.unknown") : shown}</span>;
}

/** Two results side by side. Give it a new key for another pair. */
export function Comparison({ cards, yours, theirs, name }: ComparisonProps): ReactNode {
  const row = (heading: string, cell: (result: ChallengeResult) => ReactNode, className?: string): ReactNode => (
    <tr key={heading}>
      <th scope="row">{heading}</th>
      <td className={className}>{cell(yours)}</td>
      <td className={className}>{cell(theirs)}</td>
    </tr>
  );
  return (
    <section className="felt green">
      <h2 className="mt-0 text-center">{sayWhoWon(yours.total, theirs.total, name)}</h2>
      <table className="comparison" aria-label={t("comparison.label")}>
        <thead>
          <tr>
            <th scope="col">
              <span className="sr-only">{t("comparison.measure")}</span>
            </th>
            <th scope="col">{t("comparison.you")}</th>
            <th scope="col">{name}</th>
          </tr>
        </thead>
        <tbody>
          {row(t("comparison.score"), ({ total }) => formatScore(total), "headline-figure")}
          {row(t("comparison.help"), (result) => describeHelp(result) ?? t("comparison.noHelp"))}
          {row(t("comparison.lost"), (result) => (
            <StrokesLost cards={cards} result={result} />
          ))}
          {cards.course &&
            yours.holes?.map((_, hole) =>
              row(t("comparison.hole", { hole: hole + 1 }), ({ holes }) =>
                holeScore(holes![hole].score, holes![hole].assisted),
              ),
            )}
        </tbody>
      </table>
      <p className="note">{t("comparison.aboutLost")}</p>
    </section>
  );
}

export function Replays({ cards, yours, theirs, name }: ComparisonProps): ReactNode {
  const [whose, setWhose] = useState<"theirs" | "yours">("theirs");
  const [hole, setHole] = useState("1");
  const index = Number(hole) - 1;
  const log = { yours, theirs }[whose].holes?.[index].moves;
  return (
    <section>
      <h2 className="mt-8">{t("comparison.replays")}</h2>
      {log === undefined ? (
        <p>{t("comparison.closed")}</p>
      ) : (
        <>
          <div className="mb-3 grid gap-3 wrap-anywhere md:grid-cols-2">
            <Segmented
              legend={t("comparison.whose")}
              options={{ theirs: name, yours: t("comparison.you") }}
              value={whose}
              onChange={setWhose}
            />
            {cards.course && (
              <Segmented legend={t("comparison.whichHole")} options={HOLE_OPTIONS} value={hole} onChange={setHole} />
            )}
          </div>
          <Review
            key={whose + hole}
            rules={cards.rules}
            layout={layoutOf(cards, index)}
            log={log}
            player={whose === "theirs" ? name : undefined}
          />
        </>
      )}
    </section>
  );
}
