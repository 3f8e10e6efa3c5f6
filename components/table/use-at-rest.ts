import { type RefObject, useEffect, useState } from "react";

/** Long enough to see the last card land. */
const PAUSE_MS = 300;
/** Games end in a flurry of taps, and one too many is not a wish to skip. */
const FLURRY_MS = 350;

/** Becomes true, while `isWanted`, once the cards in a box have stopped moving. A tap or a key hurries them. */
export function useAtRest(box: RefObject<HTMLElement | null>, isWanted: boolean): boolean {
  const [isAtRest, setAtRest] = useState(false);
  if (isAtRest && !isWanted) setAtRest(false);

  useEffect(() => {
    if (!isWanted) return;
    const waiting = new AbortController();
    const { signal } = waiting;
    const flights = [...box.current!.querySelectorAll(".card")].flatMap((card) => card.getAnimations());
    const begun = performance.now();
    function arrive(): void {
      if (!signal.aborted) setAtRest(true);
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
  }, [box, isWanted]);
  return isAtRest && isWanted;
}
