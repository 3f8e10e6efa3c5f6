import { type ReactNode, useId } from "react";
import { CHOICES, type Preferences, setPreferences } from "@/lib/client/preferences";
import { PRIZES } from "@/lib/client/tour";
import { COURSES, type CourseId } from "@/lib/engine/tour/courses";
import type { NamesUnder } from "@/lib/messages/catalogue";
import { t, texts } from "@/lib/messages/t";
import { useTourProgress } from "../honours/use-tour-progress";
import { LanguageChoice } from "./language-choice";
import { Dialog } from "../ui/dialog";
import { Segmented } from "../ui/segmented";
import { usePreferences } from "../ui/use-readable";

interface SwitchProps<Name extends keyof Preferences> {
  name: Name;
  /** The choice at which it is on. */
  on: Preferences[Name];
  className?: string;
}

/** A switch for a preference with two choices. */
function Switch<Name extends NamesUnder<"settings.switches">>({
  name,
  on,
  className = "",
}: SwitchProps<Name>): ReactNode {
  const id = useId();
  const checked = usePreferences()[name] === on;
  const toggle = (): void => setPreferences({ [name]: checked ? CHOICES[name].find((choice) => choice !== on) : on });
  return (
    <label className={`switch ${className}`}>
      <span>
        <span id={id}>{texts("settings.switches")[name]}</span>
        <span id={`${id}-note`} className="note">
          {texts("settings.notes")[name]}
        </span>
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-labelledby={id}
        aria-describedby={`${id}-note`}
        checked={checked}
        onChange={toggle}
      />
    </label>
  );
}

interface ChoiceProps<Name extends keyof Preferences> {
  name: Name;
  legend: string;
  options: Partial<Record<Preferences[Name], ReactNode>>;
}

function Choice<Name extends keyof Preferences>({ name, ...rest }: ChoiceProps<Name>): ReactNode {
  return <Segmented {...rest} value={usePreferences()[name]} onChange={(value) => setPreferences({ [name]: value })} />;
}

/** The courses whose trophy the player has, under any rules. */
function useTrophies(): CourseId[] {
  const courses = [...useTourProgress("strict"), ...useTourProgress("queens"), ...useTourProgress("wrap")];
  return courses.flatMap(({ course, hasTrophy }) => (hasTrophy ? course.id : []));
}

/** Each option shows a patch of itself, which the styles paint by the same attribute as they do the table. */
function Swatches({ name, trophies }: { name: "felt" | "back"; trophies: CourseId[] }): ReactNode {
  const { legend, options } = texts(`settings.${name}`);
  const chosen = usePreferences()[name];
  const prizes = COURSES.filter(({ id }) => PRIZES[id] === name && (trophies.includes(id) || id === chosen));
  const labels = [...Object.entries(options), ...prizes.map(({ id }) => [id, t(`tour.courses.${id}`)])];
  const patches = labels.map(([option, label]) => [
    option,
    <>
      <span className="swatch" {...{ [`data-${name}`]: option }} />
      <span>{label}</span>
    </>,
  ]);
  return <Choice name={name} legend={legend} options={Object.fromEntries(patches)} />;
}

export function SettingsDialog({ onClose }: { onClose(): void }): ReactNode {
  const trophies = useTrophies();
  return (
    <Dialog title={t("site.settings")} onClose={onClose}>
      <div className="settings">
        <h3>{t("settings.groups.look")}</h3>
        <Swatches name="felt" trophies={trophies} />
        <Swatches name="back" trophies={trophies} />
        {new Set(trophies).size < COURSES.length && <p className="note m-0">{t("tour.moreLooks")}</p>}
        <Choice name="zoom" {...texts("settings.zoom")} />
        <Choice name="theme" {...texts("settings.theme")} />
        <Switch name="suits" on="four" />

        <h3>{t("settings.groups.feel")}</h3>
        <Switch name="sound" on="on" />
        {"vibrate" in navigator && matchMedia("(pointer: coarse)").matches && <Switch name="buzz" on="on" />}
        <Switch name="motion" on="slow" />

        <h3>{t("settings.groups.play")}</h3>
        <Switch name="highlight" on="on" />
        <Switch name="counting" on="on" />
        <Switch name="tips" on="on" />
        <Switch name="timer" on="off" />
        <Switch name="hand" on="left" />
        <Switch name="keys" on="on" className="for-keyboards" />
        <LanguageChoice />
      </div>
    </Dialog>
  );
}
