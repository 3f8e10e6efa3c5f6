import type { CSSProperties, ReactNode } from "react";
import { rankLabel } from "@/lib/messages/cards";
import { speakUnseen } from "@/lib/messages/rules";
import { t } from "@/lib/messages/t";

/** How many cards of each rank, from the Ace up, are still to be drawn. It fills its box, and belongs on felt. */
export function CountingStrip({ counts }: { counts: readonly number[] }): ReactNode {
  return (
    <div className="counting-strip" role="img" aria-label={speakUnseen(counts)}>
      <span>{t("counting.label")}</span>
      {counts.map((count, rank) => (
        <b key={rank} data-count={count} style={{ "--count": count } as CSSProperties}>
          {rankLabel(rank)}
        </b>
      ))}
    </div>
  );
}
