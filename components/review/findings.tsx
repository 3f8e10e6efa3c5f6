import type { ReactNode } from "react";
import { type Analysis, moveAt } from "@/lib/client/review";
import { scoreOf } from "@/lib/engine/position";
import type { Step } from "@/lib/engine/replay";
import { formatChance, formatPercent, formatScore } from "@/lib/messages/format";
import { findingText as text } from "@/lib/messages/review";
import { chanceAfter, type Judgement } from "@/lib/solver/judge-move";
import { type ChartPoint, LineChart } from "../charts/line-chart";
import { describeFailure } from "../ui/describe-failure";
import { Figures } from "../ui/figures";

/** The chart ends at the first of these that holds every chance, so that a slim one still has a shape. */
const CHART_TOPS = [0.02, 0.1, 0.2, 0.5, 1];

interface FindingsProps {
  steps: Step[];
  analysis: Analysis;
  judgements: Judgement[];
  index: number;
  onPick(index: number): void;
}

function headline({ steps, analysis: { hindsight, failure }, judgements }: FindingsProps): string {
  if (failure) return describeFailure(failure);
  if (!hindsight) return text.looking;
  const { best, fatalMove: index } = hindsight;
  const fatal =
    index === null
      ? null
      : { index, position: steps[index].position, move: moveAt(steps, index), judgement: judgements[index] ?? "sound" };
  return text.headline(scoreOf(steps[steps.length - 1].position), best, fatal);
}

export function Findings(props: FindingsProps): ReactNode {
  const { steps, analysis, judgements, index, onPick } = props;
  const { hindsight, options, failure } = analysis;
  const moves = steps.length - 1;
  const score = scoreOf(steps[moves].position);
  const isDone = hindsight !== null && judgements.length === moves;
  const chances = options.map(([best]) => best.chance);
  if (isDone) chances.push(score <= 0 ? 1 : moves > 0 ? chanceAfter(options[moves - 1], moveAt(steps, moves - 1)) : 0);
  const top = CHART_TOPS.find((limit) => chances.every((chance) => chance <= limit)) ?? 1;
  // Held back until the end, since until then the chart's scale and the text above them may change.
  const notable = judgements.flatMap((kind, index) =>
    isDone && kind !== "sound" ? { kind, index, value: chances[index] } : [],
  );
  const points: ChartPoint[] = isDone ? [...notable, { kind: "current", index, value: chances[index] }] : [];

  return (
    <section className="panel grid gap-3" aria-label={text.label} aria-busy={!isDone && !failure}>
      <Figures
        key={hindsight?.best}
        className="grid grid-cols-2 [--figure-size:2.75rem]"
        values={{ [text.score]: formatScore(score), [text.best]: hindsight ? formatScore(hindsight.best) : "–" }}
      />
      <LineChart
        label={text.chart}
        facts={chances.map(formatChance)}
        values={chances}
        length={steps.length}
        ticks={[0, top / 2, top].map((value) => ({ value, label: formatPercent(value) }))}
        points={points}
        isFilled
      />
      <p className="m-0 font-semibold">
        {isDone
          ? text.tally(notable.filter(({ kind }) => kind === "mistake").length, moves)
          : text.progress(judgements.length, moves)}
      </p>
      <p className="m-0">{headline(props)}</p>
      {notable.length > 0 && (
        <div className="grid grid-cols-2 gap-2">
          {notable.map(({ kind, index }) => (
            <button
              key={index}
              type="button"
              className="button gap-1.5 px-2 text-[0.9rem]"
              onClick={() => onPick(index)}
            >
              <i data-kind={kind} />
              <span>{text.notable(index, kind)}</span>
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
