import { useEffect } from "react";
import { preferences } from "@/lib/client/preferences";
import type { Play } from "@/lib/client/table/session";
import { fetchedLater } from "../ui/on-demand";
import { usePreferences } from "../ui/use-readable";

const cues = fetchedLater(() => import("@/lib/client/table/cues"));
let sounds: typeof import("@/lib/client/table/sounds") | undefined;

async function giveCue(state: Play, isPerfect: boolean): Promise<void> {
  // Browsers refuse a sound or a buzz until the page has been touched.
  if (navigator.userActivation?.hasBeenActive === false || !(await cues.fetch())) return;
  const { cueOf, buzzOf } = cues.loaded.get()!;
  const cue = cueOf(state, isPerfect);
  if (!cue) return;
  if (preferences.get().sound === "on") sounds?.sound(cue);
  if (preferences.get().buzz === "on" && navigator.userActivation) navigator.vibrate?.(buzzOf(cue));
}

/** Gives a way to sound and buzz what a session has said. The sounds are fetched only once they are switched on. */
export function useCues(): typeof giveCue {
  const isOn = usePreferences().sound === "on";
  useEffect(() => {
    if (!isOn) return;
    // Play goes on in silence if they cannot be fetched.
    import("@/lib/client/table/sounds").then((loaded) => (sounds = loaded)).catch(() => {});
    const wake = (): void => void sounds?.wake();
    addEventListener("pointerdown", wake, { passive: true });
    return () => removeEventListener("pointerdown", wake);
  }, [isOn]);
  return giveCue;
}
