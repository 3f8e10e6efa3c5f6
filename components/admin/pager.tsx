import type { ReactNode } from "react";

interface PagerProps {
  /** The cursors that led to the page shown. */
  trail: string[];
  next: string | null | undefined;
  onChange(trail: string[]): void;
}

export function Pager({ trail, next, onChange }: PagerProps): ReactNode {
  if (trail.length === 0 && !next) return null;
  return (
    <div className="mt-3 flex gap-2">
      <button
        type="button"
        className="button"
        disabled={trail.length === 0}
        onClick={() => onChange(trail.slice(0, -1))}
      >
        Later
      </button>
      <button type="button" className="button" disabled={!next} onClick={() => onChange([...trail, next!])}>
        Earlier
      </button>
    </div>
  );
}
