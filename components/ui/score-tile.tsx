import type { ReactNode } from "react";
import { PAR } from "@/lib/engine/position";
import { formatScore } from "@/lib/messages/formats";

interface ScoreTileProps {
  score: number | null;
  holes?: number;
  /** Shown in place of a score. */
  children?: ReactNode;
}

/** A score on a small card, coloured by how good it is. */
export function ScoreTile({ score, holes = 1, children }: ScoreTileProps): ReactNode {
  const standing = score === null ? "open" : score <= 0 ? "won" : score <= PAR * holes ? "par" : "over";
  return (
    <span className="tile" data-standing={standing}>
      {score === null ? children : formatScore(score)}
    </span>
  );
}
