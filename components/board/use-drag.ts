import { type ComponentProps, type PointerEvent, useRef } from "react";
import type { CardMove } from "@/lib/engine/move";

const DRAG_FROM_PX = 6;
/** A finger that slips no further than this meant to tap. */
const SLIP_PX = 24;

interface Drag {
  pointerId: number;
  card: HTMLElement;
  x: number;
  y: number;
  furthest: number;
}

interface DragOptions {
  cardOf(move: CardMove): HTMLElement | null;
  waste(): HTMLElement | null;
  onMove(move: CardMove): void;
}

function isOver(target: HTMLElement | null, card: HTMLElement): boolean {
  if (!target) return false;
  const [a, b] = [target.getBoundingClientRect(), card.getBoundingClientRect()];
  const slack = b.width / 3;
  return b.left < a.right + slack && a.left < b.right + slack && b.top < a.bottom + slack && a.top < b.bottom + slack;
}

/** Gives the handlers for a pile's button. A tap and a drop on the waste both end in `onMove`, once. */
export function useDrag({ cardOf, waste, onMove }: DragOptions): (move: CardMove) => ComponentProps<"button"> {
  const drag = useRef<Drag | null>(null);
  const ignoreClick = useRef(false);

  function release({ pointerId }: PointerEvent): Drag | null {
    const held = drag.current;
    if (held?.pointerId !== pointerId) return null;
    drag.current = null;
    delete held.card.dataset.dragging;
    held.card.style.translate = "";
    return held;
  }

  return (move) => ({
    onPointerDown(event) {
      ignoreClick.current = false;
      const card = cardOf(move);
      if (!card || event.button !== 0 || drag.current) return;
      drag.current = { pointerId: event.pointerId, card, x: event.clientX, y: event.clientY, furthest: 0 };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const held = drag.current;
      if (held?.pointerId !== event.pointerId) return;
      const [x, y] = [event.clientX - held.x, event.clientY - held.y];
      held.furthest = Math.max(held.furthest, Math.hypot(x, y));
      if (held.furthest < DRAG_FROM_PX) return;
      held.card.dataset.dragging = "";
      held.card.style.translate = `${x}px ${y}px`;
    },
    onPointerUp(event) {
      const isOnWaste = drag.current !== null && isOver(waste(), drag.current.card);
      const held = release(event);
      if (!held || held.furthest < DRAG_FROM_PX) return;
      // A click follows some drags and not others, so the drop is decided here.
      ignoreClick.current = true;
      if ((isOnWaste || held.furthest < SLIP_PX) && held.card === cardOf(move)) onMove(move);
    },
    onLostPointerCapture: release,
    onClick(event) {
      const isFromKeyboard = event.detail === 0;
      if (isFromKeyboard || !ignoreClick.current) onMove(move);
      ignoreClick.current = false;
    },
  });
}
