import type { ReactNode } from "react";
import type { Analysis } from "@/lib/client/review";
import { count, describeMove, formatChance, formatScore } from "@/lib/client/wording";
import type { CardMove } from "@/lib/engine/move";
import { scoreOf } from "@/lib/engine/position";
import type { Step } from "@/lib/engine/replay";
import { chanceAfter, type Judgement } from "@/lib/solver/judge-move";
import { type ChartPoint, LineChart } from "../charts/line-chart";

const PERCENT_TICKS = [0, 0.5, 1].map((value) => ({ value, label: `${value * 100}%` }));

interface FindingsProps {
  steps: Step[];
  analysis: Analysis;
  judgements: Judgement[];
  index: number;
  onPick(index: number): void;
}

export const moveAt = (steps: Step[], index: number): CardMove => steps[index + 1].move as CardMove;

function headline({ steps, analysis: { hindsight, hasFailed }, judgements }: FindingsProps): string {
  if (hasFailed) return "The solver could not be loaded. Check your connection, or reload the page.";
  if (!hindsight) return "Looking at your game…";
  const { best, fatalMove } = hindsight;
  const score = scoreOf(steps[steps.length - 1].position);
  const result = `You scored ${formatScore(score)}, and the best possible is ${formatScore(best)}.`;
  if (score <= 0) return `A win. ${result}`;
  if (fatalMove === null)
    return `${best > 0 ? "This deal could never be won." : "The game could still be won where you left it."} ${result}`;
  const blame = {
    mistake: "That was a mistake.",
    unlucky: "That was unlucky: the move was sound, but the stock lay badly.",
    sound: "",
  };
  const move = describeMove(steps[fatalMove].position, moveAt(steps, fatalMove));
  return `It could no longer be won after move ${fatalMove + 1}, when you chose to ${move}. ${blame[judgements[fatalMove] ?? "sound"]} ${result}`;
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
    <section className="panel" aria-label="Findings" aria-busy={!isDone && !analysis.hasFailed}>
      <p className="font-semibold">{headline(props)}</p>
      <LineChart
        label="Chance of winning before each move, from what you could see"
        summary={chances.map(formatChance).join(", ")}
        values={chances}
        length={steps.length}
        ticks={PERCENT_TICKS}
        points={points}
      />
      <p>
        {isDone
          ? `${count(notable.filter(({ kind }) => kind === "mistake").length, "mistake")} in ${count(moves, "move")}.`
          : `Judged ${judgements.length} of ${moves} moves…`}
      </p>
      <div className="flex flex-wrap gap-2">
        {notable.map(({ kind, index }) => (
          <button key={index} type="button" className="button" onClick={() => onPick(index)}>
            <i data-kind={kind} />
            Move {index + 1}: {kind}
          </button>
        ))}
      </div>
    </section>
  );
}
