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
 * A tap, a click and a drop on the waste all end in `onPress`, once. They are decided as the pointer lifts, because
 * browsers send a tap's click late, and after a flick not at all. Gives a function that stops listening.
 */
export function listenForPress(button: HTMLElement, onPress: () => void, dragging?: Dragging): () => void {
  const presses = new Map<number, Press>();
  const stopping = new AbortController();
  let liftedAt = -Infinity;

  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => button.addEventListener(type, listener, { signal: stopping.signal });

  function release({ pointerId }: { pointerId: number }): void {
    const press = presses.get(pointerId);
    presses.delete(pointerId);
    press?.listening.abort();
    if (!press?.card?.hasAttribute("data-dragging")) return;
    press.card.removeAttribute("data-dragging");
    press.card.style.removeProperty("translate");
  }

  on("pointerdown", ({ button: pressed, pointerId, pointerType, clientX: x, clientY: y, isTrusted }) => {
    if (pressed !== 0) return;
    const listening = new AbortController();
    presses.set(pointerId, { card: dragging?.card() ?? null, x, y, furthest: 0, listening });
    if (isTrusted) button.setPointerCapture(pointerId);

    function cancel(event: Event): void {
      event.preventDefault();
      release({ pointerId });
    }
    const { signal } = listening;
    addEventListener("keydown", (event) => event.key === "Escape" && cancel(event), { signal });
    // A finger held still opens the same menu, and means no such thing.
    if (pointerType === "mouse") addEventListener("contextmenu", cancel, { signal });
  });
  on("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const [x, y] = [event.clientX - press.x, event.clientY - press.y];
    press.furthest = Math.max(press.furthest, Math.hypot(x, y));
    if (press.furthest < DRAG_FROM_PX) return;
    press.card?.setAttribute("data-dragging", "");
    press.card?.style.setProperty("translate", `${x}px ${y}px`);
  });
  on("pointerup", (event) => {
    // Noted for a cancelled press too, whose click is still to come.
    liftedAt = event.timeStamp;
    const press = presses.get(event.pointerId);
    if (!press) return;
    const isPressed =
      press.furthest < SLIP_PX || (press.card === dragging?.card() && isOver(dragging.waste(), press.card));
    release(event);
    if (isPressed) onPress();
  });
  on("lostpointercapture", release);
  // Without this, a tap would go on to click whatever it has put under the finger.
  on("touchend", (event) => event.cancelable && event.preventDefault());
  on("keydown", () => (liftedAt = -Infinity));
  // Keyboards and screen readers click with no pointer.
  on("click", ({ timeStamp }) => {
    if (timeStamp - liftedAt > SAME_PRESS_MS) onPress();
    liftedAt = -Infinity;
  });
  return () => stopping.abort();
}
