import type { ReactNode } from "react";
import type { Analysis } from "@/lib/client/review";
import type { CardMove } from "@/lib/engine/move";
import { scoreOf } from "@/lib/engine/position";
import type { Step } from "@/lib/engine/replay";
import { formatChance, formatPercent } from "@/lib/messages/format";
import { findingText as text } from "@/lib/messages/review";
import { chanceAfter, type Judgement } from "@/lib/solver/judge-move";
import { type ChartPoint, LineChart } from "../charts/line-chart";
import { describeFailure } from "../ui/describe-failure";

const PERCENT_TICKS = [0, 0.5, 1].map((value) => ({ value, label: formatPercent(value) }));

interface FindingsProps {
  steps: Step[];
  analysis: Analysis;
  judgements: Judgement[];
  index: number;
  onPick(index: number): void;
}

export const moveAt = (steps: Step[], index: number): CardMove => steps[index + 1].move as CardMove;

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
  const moves = steps.length - 1;
  const isDone = analysis.hindsight !== null && judgements.length === moves;
  const chances = analysis.options.map(([best]) => best.chance);
  if (isDone)
    chances.push(
      scoreOf(steps[moves].position) <= 0
        ? 1
        : moves > 0
          ? chanceAfter(analysis.options[moves - 1], moveAt(steps, moves - 1))
          : 0,
    );
  const notable = judgements.flatMap((kind, index) => (kind === "sound" ? [] : { kind, index, value: chances[index] }));
  const points: ChartPoint[] =
    index < chances.length ? [...notable, { kind: "current", index, value: chances[index] }] : notable;

  return (
    <section className="panel" aria-label={text.label} aria-busy={!isDone && !analysis.failure}>
      <p className="font-semibold">{headline(props)}</p>
      <LineChart
        label={text.chart}
        facts={chances.map(formatChance)}
        values={chances}
        length={steps.length}
        ticks={PERCENT_TICKS}
        points={points}
      />
      <p>
        {isDone
          ? text.tally(notable.filter(({ kind }) => kind === "mistake").length, moves)
          : text.progress(judgements.length, moves)}
      </p>
      <div className="flex flex-wrap gap-2">
        {notable.map(({ kind, index }) => (
          <button key={index} type="button" className="button" onClick={() => onPick(index)}>
            <i data-kind={kind} />
            <span>{text.notable(index, kind)}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
