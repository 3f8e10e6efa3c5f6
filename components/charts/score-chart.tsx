import type { CSSProperties, ReactNode } from "react";
import { formatScore } from "@/lib/client/wording";

interface ScoreChartProps {
  label: string;
  scores: { score: number; count: number }[];
  /** Scores to flag, by name. One named "You" is picked out in gold. */
  marks?: Record<string, number | undefined>;
  formatCount?(count: number): string;
}

const MIN_BARS = 9;

/** How often each score came up. Wins, at zero and below, are the darker bars. */
export function ScoreChart({ label, scores, marks = {}, formatCount = String }: ScoreChartProps): ReactNode {
  const flags = Object.entries(marks).flatMap(([name, score]) => (score === undefined ? [] : { name, score }));
  const shown = [...scores, ...flags].map(({ score }) => score);
  const lowest = Math.min(0, ...shown);
  const length = Math.max(MIN_BARS, Math.max(0, ...shown) - lowest + 1);
  const tallest = Math.max(1, ...scores.map(({ count }) => count));
  const labelEvery = length > 24 ? 5 : length > 12 ? 2 : 1;
  const facts = [
    ...flags.map(({ name, score }) => `${name}: ${formatScore(score)}`),
    ...scores.map(({ score, count }) => `${formatCount(count)} at ${formatScore(score)}`),
  ];

  return (
    <figure>
      <div role="img" aria-label={`${label}. ${facts.join(", ")}.`} className="score-chart">
        {Array.from({ length }, (_, index) => {
          const score = lowest + index;
          const count = scores.find((bar) => bar.score === score)?.count ?? 0;
          return (
            <div
              key={score}
              title={`${formatCount(count)} at ${formatScore(score)}`}
              data-won={score <= 0 || undefined}
              data-you={score === marks.You || undefined}
            >
              <div>
                <i style={{ height: `${(count / tallest) * 100}%`, minHeight: count > 0 ? 2 : 0 }}>
                  {count === tallest && <span>{formatCount(count)}</span>}
                </i>
              </div>
              <span>{score % labelEvery === 0 && formatScore(score)}</span>
              {flags.map(
                ({ name, score: at }, row) =>
                  at === score && (
                    <b key={name} style={{ "--row": row } as CSSProperties}>
                      {name}
                    </b>
                  ),
              )}
            </div>
          );
        })}
      </div>
      <figcaption className="note mt-1">{label}</figcaption>
    </figure>
  );
}
