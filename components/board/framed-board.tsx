import type { ComponentProps, ReactNode } from "react";
import { boardViewOf } from "@/lib/engine/board-view";
import type { Step } from "@/lib/engine/replay";
import { Board } from "./board";

type FramedBoardProps = Omit<ComponentProps<typeof Board>, "view"> & { label: string; step: Step };

/** A step of a game on its own patch of felt, for a page of text. */
export function FramedBoard({ label, step, ...board }: FramedBoardProps): ReactNode {
  return (
    <div role="group" aria-label={label} className="felt board-frame">
      <Board view={boardViewOf(step)} {...board} />
    </div>
  );
}
