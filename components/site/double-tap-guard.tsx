"use client";

import { useEffect } from "react";

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PX = 24;
/** The events of one press all come within this long of its start. */
const PRESS_MS = 1000;

const controlOf = (element: Element | null): Element | null => element?.closest("a, button, label, summary") ?? element;

function guard(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let last: { control: Element | null; x: number; y: number; liftedAt: number } | null = null;
  let hasChanged = false;
  let deafUntil = -Infinity;

  function onPointerDown({ target, pointerType, clientX: x, clientY: y, timeStamp }: PointerEvent): void {
    const control = controlOf(target as Element);
    const sinceLast = timeStamp - (last?.liftedAt ?? -Infinity);
    hasChanged =
      last !== null &&
      sinceLast < PRESS_MS &&
      Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX &&
      control !== last.control &&
      // Two quick taps on neighbouring columns are both meant.
      controlOf(document.elementFromPoint(last.x, last.y)) !== last.control;
    const isStray = hasChanged && pointerType !== "mouse" && sinceLast < DOUBLE_TAP_MS;
    deafUntil = isStray ? timeStamp + PRESS_MS : -Infinity;
    last = isStray ? null : { control, x, y, liftedAt: -Infinity };
  }

  addEventListener("pointerdown", onPointerDown, options);
  // The system counts a mouse's clicks, at the pace that its owner has chosen.
  addEventListener(
    "mousedown",
    ({ detail, timeStamp }) => hasChanged && detail > 1 && (deafUntil = timeStamp + PRESS_MS),
    options,
  );
  addEventListener("pointerup", ({ timeStamp }) => last && (last.liftedAt = timeStamp), options);
  addEventListener("keydown", () => (deafUntil = -Infinity), options);
  for (const type of ["pointerdown", "mousedown", "pointerup", "click"]) {
    addEventListener(
      type,
      (event) => {
        if (event.timeStamp > deafUntil) return;
        event.stopImmediatePropagation();
        event.preventDefault();
      },
      options,
    );
  }
  return () => listening.abort();
}

/** When a tap changes what is under the finger, the second tap of a double one presses nothing. */
export function DoubleTapGuard(): null {
  useEffect(guard, []);
  return null;
}
