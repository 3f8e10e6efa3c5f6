import { type CSSProperties, memo, type ReactNode, type RefObject, useId } from "react";
import type { Slot } from "@/lib/engine/board-view";
import { type CardMove, columnOf } from "@/lib/engine/move";
import { usePress } from "../ui/use-press";

interface PileProps {
  board: RefObject<HTMLElement | null>;
  move: CardMove;
  /** The card that its move would take. */
  top: Slot | null;
  label: string;
  description?: string;
  onMove?(move: CardMove): void;
}

export const cardElement = (board: HTMLElement | null, slot: Slot | null): HTMLElement | null =>
  slot === null ? null : (board?.querySelectorAll<HTMLElement>(".card")[slot] ?? null);

/** A pile's target: a button on a board that can be played, a described image on one that cannot. */
export const Pile = memo(function Pile({ board, move, top, label, description, onMove }: PileProps): ReactNode {
  const id = useId();
  const handlers = usePress(() => onMove?.(move), {
    card: () => cardElement(board.current, top),
    waste: () => board.current!.querySelector(".board-target.board-waste"),
  });
  const target = {
    className: `board-target ${move === "d" ? "board-stock" : "board-column"}`,
    style: move === "d" ? undefined : ({ "--column": columnOf(move) } as CSSProperties),
    "aria-label": label,
  };
  if (!onMove) return <div role="img" {...target} />;
  return (
    <button type="button" aria-describedby={description && id} {...target} {...handlers}>
      <span id={id} hidden>
        {description}
      </span>
    </button>
  );
});
