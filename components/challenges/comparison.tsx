import { type ReactNode, useEffect, useState } from "react";
import type { ChallengeCards, ChallengeResult } from "@/lib/api/challenges";
import { askSolver } from "@/lib/client/solver/ask-solver";
import { dealLayout } from "@/lib/engine/deal-number";
import { formatLayout } from "@/lib/engine/layout";
import { HOLE_NUMBERS, parseCourse } from "@/lib/engine/round";
import { words } from "@/lib/messages/words";
import { Review } from "../review/review";
import { Segmented } from "../ui/segmented";

export interface ComparisonProps {
  cards: ChallengeCards;
  yours: ChallengeResult;
  theirs: ChallengeResult;
  /** The other player's. */
  name: string;
}

const HOLE_OPTIONS = Object.fromEntries(HOLE_NUMBERS.map((hole) => [hole, hole]));

const layoutOf = ({ layout, course }: Pick<ChallengeCards, "layout" | "course">, hole: number): string =>
  layout ?? formatLayout(dealLayout(parseCourse(course!)![hole]));

/** Judged here as the replays are, so that the two agree. */
function StrokesLost({
  cards: { rules, layout, course },
  result,
}: {
  cards: ChallengeCards;
  result: ChallengeResult;
}): ReactNode {
  const [shown, show] = useState(words.comparisonText.working);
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
      show(words.comparisonText.strokes(lost));
    }
    add(logs.split(",")).catch(() => show(words.comparisonText.unknown));
    return () => void (isWanted = false);
  }, [rules, layout, course, logs]);
  return <span>{logs === undefined ? words.comparisonText.unknown : shown}</span>;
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
      <h2 className="mt-0 text-center">{words.comparisonText.verdict(yours.total, theirs.total, name)}</h2>
      <table className="comparison" aria-label={words.comparisonText.label}>
        <thead>
          <tr>
            <th scope="col">
              <span className="sr-only">{words.comparisonText.measure}</span>
            </th>
            <th scope="col">{words.comparisonText.you}</th>
            <th scope="col">
              <bdi>{name}</bdi>
            </th>
          </tr>
        </thead>
        <tbody>
          {row(words.comparisonText.score, ({ total }) => words.formatScore(total), "headline-figure")}
          {row(words.comparisonText.help, (result) => words.challengeText.help(result) ?? words.comparisonText.noHelp)}
          {row(words.comparisonText.lost, (result) => (
            <StrokesLost cards={cards} result={result} />
          ))}
          {cards.course &&
            yours.holes?.map((_, hole) =>
              row(words.comparisonText.hole(hole + 1), ({ holes }) =>
                words.comparisonText.holeScore(holes![hole].score, holes![hole].assisted),
              ),
            )}
        </tbody>
      </table>
      <p className="note">{words.comparisonText.aboutLost}</p>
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
      <h2 className="mt-8">{words.comparisonText.replays}</h2>
      {log === undefined ? (
        <p>{words.comparisonText.closed}</p>
      ) : (
        <>
          <div className="mb-3 grid gap-3 wrap-anywhere md:grid-cols-2">
            <Segmented
              legend={words.comparisonText.whose}
              options={{ theirs: <bdi>{name}</bdi>, yours: words.comparisonText.you }}
              value={whose}
              onChange={setWhose}
            />
            {cards.course && (
              <Segmented
                legend={words.comparisonText.whichHole}
                options={HOLE_OPTIONS}
                value={hole}
                onChange={setHole}
              />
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
