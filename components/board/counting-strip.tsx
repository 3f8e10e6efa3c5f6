import type { CSSProperties, ReactNode } from "react";
import { words } from "@/lib/messages/words";

/** How many cards of each rank, from the Ace up, are still to be drawn. It fills its box, and belongs on felt. */
export function CountingStrip({ counts }: { counts: readonly number[] }): ReactNode {
  return (
    <div className="counting-strip" role="img" aria-label={words.countingText.spoken(counts)}>
      <span>{words.countingText.label}</span>
      {counts.map((count, rank) => (
        <b key={rank} data-count={count} style={{ "--count": count } as CSSProperties}>
          {words.countingText.rank(rank)}
        </b>
      ))}
    </div>
  );
}
