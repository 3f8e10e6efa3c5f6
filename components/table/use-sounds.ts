import { useEffect } from "react";
import { preferences } from "@/lib/client/preferences";
import type { Cue } from "@/lib/client/table/cues";
import { usePreferences } from "../ui/use-readable";

let sounds: typeof import("@/lib/client/table/sounds") | undefined;

function sound(cue: Cue): void {
  if (preferences.get().sound === "on" && navigator.userActivation?.hasBeenActive !== false) sounds?.sound(cue);
}

/** Gives a way to sound a cue. The sounds are fetched only once they are switched on. */
export function useSounds(): (cue: Cue) => void {
  const isOn = usePreferences().sound === "on";
  useEffect(() => {
    if (!isOn) return;
    // Play goes on in silence if they cannot be fetched.
    import("@/lib/client/table/sounds").then((loaded) => (sounds = loaded)).catch(() => {});
    const wake = (): void => void sounds?.wake();
    addEventListener("pointerdown", wake, { passive: true });
    return () => removeEventListener("pointerdown", wake);
  }, [isOn]);
  return sound;
}
