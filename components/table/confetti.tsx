import type { CSSProperties, ReactNode } from "react";
import type { Cheer } from "./result";

const CONFETTI_PIECES = 28;

export function Confetti({ outcome }: { outcome: Cheer }): ReactNode {
  return (
    <div className="confetti" data-outcome={outcome}>
      {Array.from({ length: CONFETTI_PIECES }, (_, piece) => (
        <i key={piece} style={{ "--piece": piece } as CSSProperties} />
      ))}
    </div>
  );
}
