import type { Slot } from "@/lib/engine/board-view";
import { type Step, wastePile } from "@/lib/engine/replay";

/** The element of a card on the board in `box`. */
export const cardElement = (box: Element | null, slot: Slot): HTMLElement | null =>
  box?.querySelectorAll<HTMLElement>(".card")[slot] ?? null;

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion)").matches;

/**
 * Starts the flight of the card that leads a change of step, onto the waste or off it, without rendering anything.
 * Gives a function to call once the board has been rendered at the new step, or null if nothing was launched.
 */
export function launchCard(box: Element | null, from: Step, to: Step): (() => void) | null {
  if (from.position.waste === to.position.waste || prefersStillness()) return null;
  const isTakenBack = !wastePile(to).includes(from.position.waste);
  const { layout, waste } = (isTakenBack ? from : to).position;
  const card = cardElement(box, layout.indexOf(waste));
  if (!card) return null;
  card.setAttribute("data-bound", isTakenBack ? "home" : "waste");
  return () => card.removeAttribute("data-bound");
}
