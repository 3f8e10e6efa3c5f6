import { type ComponentProps, useRef } from "react";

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
  /** Stops listening for a way to cancel it. */
  listening: AbortController;
}

/** For a button that can also be pressed by dragging a card to the waste. */
interface Dragging {
  card(): HTMLElement | null;
  waste(): HTMLElement | null;
}

function isOver(target: HTMLElement | null, card: HTMLElement | null): boolean {
  if (!target || !card) return false;
  const [a, b] = [target.getBoundingClientRect(), card.getBoundingClientRect()];
  const slack = b.width / 3;
  return b.left < a.right + slack && a.left < b.right + slack && b.top < a.bottom + slack && a.top < b.bottom + slack;
}

/**
 * Gives a button's handlers. A tap, a click and a drop on the waste all end in `onPress`, once.
 * They are decided as the pointer lifts, because browsers send a tap's click late, and after a flick not at all.
 */
export function usePress(onPress: () => void, dragging?: Dragging): ComponentProps<"button"> {
  const presses = useRef(new Map<number, Press>());
  const liftedAt = useRef(-Infinity);

  function release({ pointerId }: { pointerId: number }): void {
    const press = presses.current.get(pointerId);
    presses.current.delete(pointerId);
    press?.listening.abort();
    if (!press?.card?.hasAttribute("data-dragging")) return;
    press.card.removeAttribute("data-dragging");
    press.card.style.removeProperty("translate");
  }

  return {
    onPointerDown({ button, pointerId, pointerType, clientX: x, clientY: y, currentTarget, isTrusted }) {
      if (button !== 0) return;
      const listening = new AbortController();
      presses.current.set(pointerId, { card: dragging?.card() ?? null, x, y, furthest: 0, listening });
      if (isTrusted) currentTarget.setPointerCapture(pointerId);

      function cancel(event: Event): void {
        event.preventDefault();
        release({ pointerId });
      }
      const { signal } = listening;
      addEventListener("keydown", (event) => event.key === "Escape" && cancel(event), { signal });
      // A finger held still opens the same menu, and means no such thing.
      if (pointerType === "mouse") addEventListener("contextmenu", cancel, { signal });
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
      // Noted for a cancelled press too, whose click is still to come.
      liftedAt.current = event.timeStamp;
      const press = presses.current.get(event.pointerId);
      if (!press) return;
      const isPressed =
        press.furthest < SLIP_PX || (press.card === dragging?.card() && isOver(dragging.waste(), press.card));
      release(event);
      if (isPressed) onPress();
    },
    onLostPointerCapture: release,
    // Without this, the tap that ends a game would go on to click whatever the ending puts under the finger.
    onTouchEnd: (event) => event.cancelable && event.preventDefault(),
    onKeyDown: () => (liftedAt.current = -Infinity),
    // Keyboards and screen readers click with no pointer.
    onClick({ timeStamp }) {
      if (timeStamp - liftedAt.current > SAME_PRESS_MS) onPress();
      liftedAt.current = -Infinity;
    },
  };
}
