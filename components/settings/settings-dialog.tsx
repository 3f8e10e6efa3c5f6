import type { ReactNode } from "react";
import { setFullscreen } from "@/lib/client/fullscreen";
import { CHOICES, type Preferences, setPreferences } from "@/lib/client/preferences";
import type { NamesUnder } from "@/lib/messages/catalogue";
import { t, texts } from "@/lib/messages/t";
import { LanguageChoice } from "../site/language-choice";
import { Dialog } from "../ui/dialog";
import { Segmented } from "../ui/segmented";
import { usePreferences } from "../ui/use-readable";

/** A switch for a preference with two choices, which is on at `on`. */
function Switch<Name extends NamesUnder<"settings.switches">>({
  name,
  on,
}: {
  name: Name;
  on: Preferences[Name];
}): ReactNode {
  const checked = usePreferences()[name] === on;
  function toggle(): void {
    setPreferences({ [name]: checked ? CHOICES[name].find((choice) => choice !== on) : on });
    if (name === "fullscreen") setFullscreen(!checked);
  }
  return (
    <label className="switch">
      <span>{texts("settings.switches")[name]}</span>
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
    <Dialog title={t("site.settings")} onClose={onClose}>
      <Switch name="hand" on="left" />
      <Switch name="tips" on="on" />
      <Switch name="sound" on="on" />
      <Switch name="highlight" on="on" />
      <Switch name="counting" on="on" />
      <Switch name="suits" on="four" />
      <Switch name="timer" on="off" />
      {document.fullscreenEnabled && <Switch name="fullscreen" on="on" />}
      <Switch name="keys" on="on" />
      <div className="mt-3 grid gap-3">
        <Choice name="zoom" {...texts("settings.zoom")} />
        <Choice name="theme" {...texts("settings.theme")} />
        <Choice name="felt" {...texts("settings.felt")} />
        <Choice name="back" {...texts("settings.back")} />
        <LanguageChoice />
      </div>
    </Dialog>
  );
}
