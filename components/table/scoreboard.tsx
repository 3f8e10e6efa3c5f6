import type { ReactNode } from "react";

interface ScoreboardProps {
  title: string;
  details: string;
  /** Where the game is saved, or how the connection stands. */
  indicator: ReactNode;
  figures: { name: string; value: ReactNode; className?: string }[];
}

/** Which game this is, and its running figures. */
export function Scoreboard({ title, details, indicator, figures }: ScoreboardProps): ReactNode {
  return (
    <div className="scoreboard">
      <div className="deal-name">
        <strong>{title}</strong>
        <span>{details}</span>
      </div>
      {indicator}
      {figures.length > 0 && (
        <dl className="figures">
          {figures.map(({ name, value, className }) => (
            <div key={name} className={className}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
