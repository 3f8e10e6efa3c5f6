import { type CSSProperties, type ReactNode, type RefObject, useEffect } from "react";
import type { Cheer } from "./result";

/** Long enough to see the last card land. */
const PAUSE_MS = 300;
/** Games end in a flurry of taps, and one too many is not a wish to skip. */
const FLURRY_MS = 350;
const CONFETTI_PIECES = 28;

interface FinaleProps {
  box: RefObject<HTMLElement | null>;
  outcome: Cheer;
  onRest(isAtRest: true): void;
}

/** The end of play: confetti for a win, and a call once the cards in `box` have stopped. A tap or a key hurries them. */
export function Finale({ box, outcome, onRest }: FinaleProps): ReactNode {
  useEffect(() => {
    const waiting = new AbortController();
    const { signal } = waiting;
    const flights = [...box.current!.querySelectorAll(".card")].flatMap((card) => card.getAnimations());
    const begun = performance.now();
    function arrive(): void {
      if (!signal.aborted) onRest(true);
      waiting.abort();
    }
    function skip(): void {
      if (performance.now() - begun < FLURRY_MS) return;
      for (const flight of flights) flight.finish();
      arrive();
    }

    for (const type of ["pointerup", "keydown"]) addEventListener(type, skip, { signal });
    void Promise.allSettled(flights.map(({ finished }) => finished)).then(() =>
      setTimeout(arrive, flights.length > 0 ? PAUSE_MS : 0),
    );
    return () => waiting.abort();
  }, [box, onRest]);

  if (outcome === "other") return null;
  return (
    <div className="confetti" data-outcome={outcome}>
      {Array.from({ length: CONFETTI_PIECES }, (_, piece) => (
        <i key={piece} style={{ "--piece": piece } as CSSProperties} />
      ))}
    </div>
  );
}
