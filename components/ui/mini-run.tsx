import type { ReactNode } from "react";

/** A few ranks as small fanned cards, to decorate words that say the same. */
export function MiniRun({ ranks }: { ranks: string }): ReactNode {
  return (
    <div aria-hidden className="flex flex-wrap py-1">
      {[...ranks].map((rank, index) => (
        <span
          key={index}
          className={`tile -mr-1 ${index % 2 === 0 ? "" : "text-[#c0202a]"}`}
          style={{ rotate: `${(index - (ranks.length - 1) / 2) * 5}deg` }}
        >
          {rank}
        </span>
      ))}
    </div>
  );
}
