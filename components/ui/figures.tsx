import type { ReactNode } from "react";

/** Large numbers, each under its name. */
export function Figures({
  values,
  className = "",
}: {
  values: Record<string, ReactNode>;
  className?: string;
}): ReactNode {
  return (
    <dl className={`figures ${className}`}>
      {Object.entries(values).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
