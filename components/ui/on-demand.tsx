import { type ComponentType, type ReactNode, useEffect } from "react";
import { Observable } from "@/lib/client/observable";
import { useReadable } from "./use-readable";

/** Long enough not to compete with the first deal. */
const SETTLE_MS = 2000;
/** A first touch means that the view may soon be wanted, and a connection regained that a failed fetch may now work. */
const CUES = ["pointerdown", "keydown", "online"];

/**
 * A view that is left out of the first load, and fetched once the page has settled or been touched. It then renders in
 * the frame that asks for it, which one behind `lazy` does not. Until it has come it renders nothing.
 */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = new Observable<ComponentType<Props> | null>(null);

  function fetchView(): void {
    if (loaded.get()) return;
    load().then(
      (View) => loaded.set(View),
      // The next cue tries again.
      () => {},
    );
  }

  if (typeof window !== "undefined") {
    setTimeout(fetchView, SETTLE_MS);
    for (const cue of CUES) addEventListener(cue, fetchView, { capture: true, passive: true });
  }

  return function OnDemand(props: Props): ReactNode {
    const View = useReadable(loaded, null);
    useEffect(fetchView, []);
    return View && <View {...props} />;
  };
}
