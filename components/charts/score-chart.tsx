import type { CSSProperties, ReactNode } from "react";
import { formatNumber, formatScore } from "@/lib/messages/formats";
import { t } from "@/lib/messages/t";

interface ScoreChartProps {
  label: string;
  scores: { score: number; count: number }[];
  /** Scores to flag. The player's own is picked out in gold. */
  marks?: Partial<Record<Mark, number>>;
}

const MARKS = ["best", "caddie", "you"] as const;
type Mark = (typeof MARKS)[number];

const MIN_BARS = 9;

/** How often each score came up. Wins, at zero and below, are the darker bars. */
export function ScoreChart({ label, scores, marks = {} }: ScoreChartProps): ReactNode {
  const flags = MARKS.flatMap((name) => (marks[name] === undefined ? [] : { name, score: marks[name] }));
  const shown = [...scores, ...flags].map(({ score }) => score);
  const lowest = Math.min(0, ...shown);
  const length = Math.max(MIN_BARS, Math.max(0, ...shown) - lowest + 1);
  const tallest = Math.max(1, ...scores.map(({ count }) => count));
  const labelEvery = length > 24 ? 5 : length > 12 ? 2 : 1;
  const facts = [
    ...flags.map(({ name, score }) => t("chart.mark", { mark: t(`chart.marks.${name}`), score })),
    ...scores.map(({ score, count }) => t("chart.bar", { count, score })),
  ];

  return (
    <figure>
      <figcaption className="eyebrow">{label}</figcaption>
      <div
        role="img"
        aria-label={t("chart.spoken", { label, facts: facts.join(t("chart.betweenFacts")) })}
        className="score-chart"
      >
        {Array.from({ length }, (_, index) => {
          const score = lowest + index;
          const count = scores.find((bar) => bar.score === score)?.count ?? 0;
          return (
            <div
              key={score}
              title={t("chart.bar", { count, score })}
              data-won={score <= 0 || undefined}
              data-you={score === marks.you || undefined}
            >
              <div>
                <i style={{ height: `${(count / tallest) * 100}%`, minHeight: count > 0 ? 2 : 0 }}>
                  {count === tallest && !flags.some((flag) => flag.score === score) && (
                    <span>{formatNumber(count)}</span>
                  )}
                </i>
              </div>
              <span>{score % labelEvery === 0 && formatScore(score)}</span>
              {flags.map(
                ({ name, score: at }, row) =>
                  at === score && (
                    <b
                      key={name}
                      data-mark={name}
                      data-flies-left={index > length / 2 || undefined}
                      style={{ "--row": row } as CSSProperties}
                    >
                      <span>{t(`chart.marks.${name}`)}</span>
                    </b>
                  ),
              )}
            </div>
          );
        })}
      </div>
    </figure>
  );
}
