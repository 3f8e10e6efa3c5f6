import { type ComponentType, type ReactNode, useEffect } from "react";
import { Observable, type Readable } from "@/lib/client/observable";
import { useReadable } from "./use-readable";

/** Long enough not to compete with the first deal. */
const SETTLE_MS = 2000;
/** A first touch means that the view may soon be wanted, and a connection regained that a failed fetch may now work. */
const CUES = ["pointerdown", "keydown", "online"];

interface Late<Part> {
  loaded: Readable<Part | null>;
  /** Fetches it now, and says whether it has come. */
  fetch(): Promise<boolean>;
}

/** Something that is left out of the first load, and fetched once the page has settled or been touched. */
export function fetchedLater<Part>(load: () => Promise<Part>): Late<Part> {
  const loaded = new Observable<Part | null>(null);

  async function fetch(): Promise<boolean> {
    // After a failure, the next cue tries again.
    if (!loaded.get())
      await load().then(
        (part) => loaded.set(part),
        () => {},
      );
    return !!loaded.get();
  }

  if (typeof window !== "undefined") {
    setTimeout(fetch, SETTLE_MS);
    for (const cue of CUES) addEventListener(cue, fetch, { capture: true, passive: true });
  }
  return { loaded, fetch };
}

/**
 * A view that is fetched later. It then renders in the frame that asks for it, which one behind `lazy` does not. Until
 * it has come it renders nothing.
 */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const { loaded, fetch } = fetchedLater(load);
  return function OnDemand(props: Props): ReactNode {
    const View = useReadable(loaded, null);
    useEffect(() => void fetch(), []);
    return View && <View {...props} />;
  };
}
