import { type ComponentProps, type PointerEvent, useRef } from "react";
import type { CardMove } from "@/lib/engine/move";

const DRAG_FROM_PX = 6;
/** A finger that slips no further than this meant to tap. */
const SLIP_PX = 24;
/** A click this soon after a pointer lifts is that same press. */
const SAME_PRESS_MS = 500;

interface Press {
  card: HTMLElement | null;
  x: number;
  y: number;
  furthest: number;
}

interface DragOptions {
  cardOf(move: CardMove): HTMLElement | null;
  waste(): HTMLElement | null;
  onMove(move: CardMove): void;
}

function isOver(target: HTMLElement | null, card: HTMLElement | null | undefined): boolean {
  if (!target || !card) return false;
  const [a, b] = [target.getBoundingClientRect(), card.getBoundingClientRect()];
  const slack = b.width / 3;
  return b.left < a.right + slack && a.left < b.right + slack && b.top < a.bottom + slack && a.top < b.bottom + slack;
}

/**
 * Gives the handlers for a pile's button. A tap and a drop on the waste both end in `onMove`, once.
 * Both are decided as the pointer lifts, because browsers withhold the click of a tap that follows a flick.
 */
export function useDrag({ cardOf, waste, onMove }: DragOptions): (move: CardMove) => ComponentProps<"button"> {
  const presses = useRef(new Map<number, Press>());
  const liftedAt = useRef(-Infinity);

  function release({ pointerId }: PointerEvent): void {
    const card = presses.current.get(pointerId)?.card;
    presses.current.delete(pointerId);
    card?.removeAttribute("data-dragging");
    card?.style.removeProperty("translate");
  }

  return (move) => ({
    onPointerDown(event) {
      if (event.button !== 0) return;
      presses.current.set(event.pointerId, { card: cardOf(move), x: event.clientX, y: event.clientY, furthest: 0 });
      if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      const press = presses.current.get(event.pointerId);
      if (!press) return;
      const [x, y] = [event.clientX - press.x, event.clientY - press.y];
      press.furthest = Math.max(press.furthest, Math.hypot(x, y));
      if (press.furthest < DRAG_FROM_PX) return;
      press.card?.setAttribute("data-dragging", "");
      press.card?.style.setProperty("translate", `${x}px ${y}px`);
    },
    onPointerUp(event) {
      const press = presses.current.get(event.pointerId);
      if (!press) return;
      const isMove = press.furthest < SLIP_PX || (press.card === cardOf(move) && isOver(waste(), press.card));
      release(event);
      liftedAt.current = event.timeStamp;
      if (isMove) onMove(move);
    },
    onLostPointerCapture: release,
    // Without this, the tap that ends a game would go on to click whatever the ending puts under the finger.
    onTouchEnd: (event) => event.cancelable && event.preventDefault(),
    onKeyDown: () => (liftedAt.current = -Infinity),
    // Keyboards and screen readers click with no pointer.
    onClick({ timeStamp }) {
      if (timeStamp - liftedAt.current > SAME_PRESS_MS) onMove(move);
      liftedAt.current = -Infinity;
    },
  });
}
