import type { ComponentProps, ReactNode } from "react";
import { Board } from "./board";

/** A board on its own patch of felt, for a page of text. */
export function FramedBoard({ label, ...board }: ComponentProps<typeof Board> & { label: string }): ReactNode {
  return (
    <div role="group" aria-label={label} className="felt board-frame">
      <Board {...board} />
    </div>
  );
}
