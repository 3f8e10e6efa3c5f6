import { DIFFICULTIES } from "../engine/deal";
import { RULE_SETS } from "../engine/rules";
import { Observable } from "./observable";
import { browserStorage, KEY_PREFIX, type SafeStorage, watchStorage } from "./storage";

const KEY = "preferences";

/** The choices for each preference. The first is the default. */
export const CHOICES = {
  hand: ["right", "left"],
  tips: ["on", "off"],
  sound: ["off", "on"],
  buzz: ["on", "off"],
  motion: ["normal", "slow"],
  fullscreen: ["off", "on"],
  highlight: ["off", "on"],
  counting: ["off", "on"],
  suits: ["two", "four"],
  timer: ["on", "off"],
  keys: ["on", "off"],
  zoom: ["normal", "small", "large"],
  theme: ["system", "light", "dark"],
  // Those named after a course of the Tour are won there.
  felt: ["green", "blue", "wine", "slate", "river", "pines", "dunes", "canyon", "starlight"],
  back: ["argyle", "dimples", "stripes", "meadow", "oaks", "isle", "peak"],
  rules: RULE_SETS,
  difficulty: [...DIFFICULTIES, "beginner", "shuffled", "relaxed"],
  /** Whether `difficulty` is the player's own choice, or only where a new browser starts. */
  level: ["chosen", "unchosen"],
} as const;

export type Preferences = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

function parsePreferences(stored: unknown): Preferences {
  const entries = Object.entries(CHOICES).map(([name, choices]) => {
    const value = (stored as Record<string, unknown> | null)?.[name];
    // Shuffled is stored as "any" by the first two releases.
    return [name, choices.find((choice) => choice === (value === "any" ? "shuffled" : value)) ?? choices[0]];
  });
  return Object.fromEntries(entries) as Preferences;
}

export const DEFAULT_PREFERENCES = parsePreferences(null);
const NEWCOMER: Partial<Preferences> = { difficulty: "beginner", level: "unchosen" };

/** Styles read preferences as data attributes of the page. This sets them before it is first painted. */
export const APPLY_BEFORE_PAINT = `try{Object.assign(document.documentElement.dataset,JSON.parse(localStorage.getItem("${KEY_PREFIX}${KEY}")))}catch{}`;

/** A browser that holds nothing of the site's starts on beginner deals. That is stored at once, since a game soon will be. */
export function openPreferences(storage: SafeStorage): Preferences {
  if (storage.keys().length > 0) return parsePreferences(storage.read(KEY));
  storage.write(KEY, NEWCOMER);
  return parsePreferences(NEWCOMER);
}

export const preferences = new Observable(
  typeof window === "undefined" ? DEFAULT_PREFERENCES : openPreferences(browserStorage),
);

export function setPreferences(changes: Partial<Preferences>): void {
  preferences.patch({ ...(changes.difficulty && { level: "chosen" }), ...changes });
  browserStorage.write(KEY, preferences.get());
}

if (typeof window !== "undefined") {
  preferences.subscribe(() => Object.assign(document.documentElement.dataset, preferences.get()));
  watchStorage((key) => key === KEY && preferences.set(parsePreferences(browserStorage.read(KEY))));
}
