import type { ReactNode } from "react";
import { puzzlesPath } from "@/lib/client/puzzles";
import { isMistake, mistakesIn } from "@/lib/client/review";
import type { CardMove } from "@/lib/engine/move";
import type { Step } from "@/lib/engine/replay";
import { formatScore, inTenths } from "@/lib/messages/formats";
import { costPhrase, describeCosts, describeMethod, hindsight } from "@/lib/messages/review";
import { t } from "@/lib/messages/t";
import type { Hindsight } from "@/lib/solver/hindsight";
import type { StrokesReview } from "@/lib/solver/strokes/account";
import { type ChartPoint, LineChart } from "../charts/line-chart";

interface FindingsProps {
  steps: Step[];
  strokes: StrokesReview;
  hindsight: Hindsight;
  index: number;
  onPick(index: number): void;
}

/** Before the first value, and after each. */
const runningTotals = (values: number[]): number[] =>
  values.reduce((totals, value) => [...totals, totals[totals.length - 1] + value], [0]);

function StrokesChart({ strokes: { decisions }, index }: Pick<FindingsProps, "strokes" | "index">): ReactNode {
  const lost = runningTotals(decisions.map((decision) => decision.lost));
  const luck = runningTotals(decisions.map((decision) => decision.luck));
  const [bottom, top] = [Math.floor(Math.min(...luck)), Math.ceil(Math.max(1, ...lost, ...luck))];
  const shown = decisions.findLastIndex((decision) => decision.index <= index) + 1;
  const points: ChartPoint[] = [
    ...decisions.flatMap((decision, at) =>
      isMistake(decision) ? { kind: "mistake" as const, index: at + 1, value: lost[at + 1] } : [],
    ),
    { kind: "current", index: shown, value: lost[shown] },
  ];
  return (
    <div className="strokes-chart">
      <LineChart
        label={t("finding.chart")}
        facts={decisions.map((turn, at) =>
          t("finding.chartFact", {
            number: turn.index + turn.played.length + 1,
            lost: inTenths(lost[at + 1]),
            luck: inTenths(luck[at + 1]),
          }),
        )}
        values={lost}
        beside={luck}
        ticks={[...new Set([bottom, 0, top])].map((value) => ({ value, label: formatScore(value) }))}
        points={points}
      />
      <p aria-hidden>
        <span>{t("finding.choices")}</span>
        <span data-beside>{t("finding.luck")}</span>
      </p>
    </div>
  );
}

export function Findings({ steps, strokes, hindsight: { best, fatal }, index, onPick }: FindingsProps): ReactNode {
  const mistakes = mistakesIn(strokes);
  const costs = describeCosts(strokes.givenUp, mistakes.length);
  const theme = mistakes.map(({ reason }) => reason?.code).find((code) => code !== "general");
  const fatalMove = fatal && {
    ...fatal,
    position: steps[fatal.index].position,
    move: steps[fatal.index + 1].move as CardMove,
  };
  return (
    <section className="panel grid gap-3" aria-label={t("finding.label")}>
      <StrokesChart strokes={strokes} index={index} />
      {costs && <p className="m-0 font-semibold">{costs}</p>}
      {mistakes.length > 0 && (
        <div role="group" aria-label={t("finding.mistakes")} className="flex flex-wrap gap-2">
          {mistakes.map((mistake) => (
            <button
              key={mistake.index}
              type="button"
              className="button grow gap-1.5 px-2 text-[0.9rem]"
              onClick={() => onPick(mistake.index)}
            >
              <i data-kind="mistake" />
              <span>{t("finding.mistake", { number: mistake.index + 1, cost: costPhrase(mistake) })}</span>
            </button>
          ))}
        </div>
      )}
      {theme && (
        <a href={puzzlesPath({ rules: steps[0].position.rules, theme })} className="button">
          {t("finding.puzzles")}
        </a>
      )}
      <p className="m-0">{hindsight(strokes.score, best, fatalMove)}</p>
      {fatal && (
        <button type="button" className="button justify-self-start" onClick={() => onPick(fatal.index)}>
          {t("finding.seeMove", { number: fatal.index + 1 })}
        </button>
      )}
      <p className="note m-0">{describeMethod(strokes.decisions)}</p>
    </section>
  );
}
