import type { ReactNode } from "react";
import { setFullscreen } from "@/lib/client/fullscreen";
import { CHOICES, type Preferences, setPreferences } from "@/lib/client/preferences";
import { Dialog } from "../ui/dialog";
import { Segmented } from "../ui/segmented";
import { usePreferences } from "../ui/use-readable";

/** A switch for a preference with two choices, which is on at `on`. */
function Switch<Name extends keyof Preferences>({
  name,
  on,
  label,
}: {
  name: Name;
  on: Preferences[Name];
  label: string;
}): ReactNode {
  const checked = usePreferences()[name] === on;
  function toggle(): void {
    setPreferences({ [name]: checked ? CHOICES[name].find((choice) => choice !== on) : on });
    if (name === "fullscreen") setFullscreen(!checked);
  }
  return (
    <label className="switch">
      {label}
      <input type="checkbox" role="switch" checked={checked} onChange={toggle} />
    </label>
  );
}

function Choice<Name extends keyof Preferences>(props: {
  name: Name;
  legend: string;
  options: Record<Preferences[Name], string>;
}): ReactNode {
  const { name, ...rest } = props;
  return <Segmented {...rest} value={usePreferences()[name]} onChange={(value) => setPreferences({ [name]: value })} />;
}

export function SettingsDialog({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Switch name="hand" on="left" label="Left-handed layout" />
      <Switch name="sound" on="on" label="Sound" />
      <Switch name="highlight" on="on" label="Highlight playable cards" />
      <Switch name="suits" on="four" label="Four-colour suits" />
      <Switch name="timer" on="off" label="Hide the timer" />
      {document.fullscreenEnabled && <Switch name="fullscreen" on="on" label="Fullscreen" />}
      <Switch name="keys" on="on" label="Keyboard shortcuts" />
      <div className="mt-3 grid gap-3">
        <Choice name="zoom" legend="Card zoom" options={{ small: "Small", normal: "Normal", large: "Large print" }} />
        <Choice name="theme" legend="Theme" options={{ system: "Automatic", light: "Light", dark: "Dark" }} />
        <Choice
          name="felt"
          legend="Table colour"
          options={{ green: "Green", blue: "Blue", wine: "Wine", slate: "Slate" }}
        />
        <Choice name="back" legend="Card back" options={{ argyle: "Argyle", dimples: "Dimples", stripes: "Stripes" }} />
      </div>
    </Dialog>
  );
}
