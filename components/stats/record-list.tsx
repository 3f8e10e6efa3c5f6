import type { ReactNode } from "react";

export const orDash = <Value,>(value: Value | null | undefined, format: (value: Value) => string): string =>
  value === null || value === undefined ? "–" : format(value);

/** Figures in a panel, each beside its name. */
export function RecordList({ heading, figures }: { heading: string; figures: Record<string, string> }): ReactNode {
  return (
    <div className="panel pb-3">
      <h3>{heading}</h3>
      <dl className="record">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
