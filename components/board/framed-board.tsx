"use client";

import type { ReactNode } from "react";
import { boardViewOf } from "@/lib/engine/board-view";
import type { Step } from "@/lib/engine/replay";
import { Board } from "./board";
import type { Marks } from "./scene";

/** A picture of one step of a game, on its own patch of felt. */
export function FramedBoard({ label, step, ...marks }: Marks & { label: string; step: Step }): ReactNode {
  return (
    <div role="group" aria-label={label} className="felt board-frame">
      <Board scene={() => ({ view: boardViewOf(step), ...marks })} />
    </div>
  );
}
