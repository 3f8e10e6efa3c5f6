import type { ReactNode } from "react";
import { t } from "@/lib/messages/t";

export interface ChartPoint {
  index: number;
  value: number;
  /** Styles draw each kind as a shape of its own. */
  kind: "dot" | "mistake" | "current";
}

interface LineChartProps {
  label: string;
  /** Said to screen readers after the label. */
  facts: string[];
  values: number[];
  /** A second line over the same span, drawn dashed. */
  beside?: number[];
  /** From the bottom of the chart to its top. */
  ticks: { value: number; label: string }[];
  points?: ChartPoint[];
  /** Shades the area under the line. */
  isFilled?: boolean;
}

export function LineChart({
  label,
  facts,
  values,
  beside,
  ticks,
  points = [],
  isFilled = false,
}: LineChartProps): ReactNode {
  const [bottom, top] = [ticks[0].value, ticks[ticks.length - 1].value];
  const x = (index: number): number => (values.length > 1 ? (index / (values.length - 1)) * 100 : 50);
  const y = (value: number): number => ((top - value) / (top - bottom)) * 100;
  const path = (series: number[]): string => series.map((value, index) => `${x(index)},${y(value)}`).join(" ");
  const line = path(values);

  return (
    <figure>
      <figcaption className="eyebrow">{label}</figcaption>
      <div
        role="img"
        aria-label={t("chart.spoken", { label, facts: facts.join(t("chart.betweenFacts")) })}
        className="line-chart"
      >
        {ticks.map(({ value, label }) => (
          <span key={`${value} of ${top}`} style={{ top: `${y(value)}%` }}>
            <span>{label}</span>
          </span>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {isFilled && values.length > 1 && <polygon points={`0,100 ${line} ${x(values.length - 1)},100`} />}
          {beside && <polyline points={path(beside)} data-beside />}
          <polyline points={line} />
        </svg>
        {points.map(({ index, value, kind }) => (
          <i key={kind + index} data-kind={kind} style={{ left: `${x(index)}%`, top: `${y(value)}%` }} />
        ))}
      </div>
    </figure>
  );
}
