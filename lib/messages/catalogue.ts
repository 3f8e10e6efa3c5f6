// Turns a key and its values into the sentence that messages/<language>.json has for it.
import format, { type CompiledMessage, type FormatValues } from "@eloqnt/icu-minify/format";
import type { Groups, Sentences } from "./generated/keys";

export interface Messages {
  [name: string]: Messages | CompiledMessage;
}

/** One language, as the build compiled it. */
export interface Catalogue {
  language: string;
  /** Whose plurals, numbers and dates it uses. */
  locale: string;
  /** Its two parts in the browser: a script for the first load, and JSON for the rest. */
  urls: { firstLoad: string; rest: string };
  messages: Messages;
}

declare global {
  /** Set in the browser by the script that a page loads first, and in Node by `reader.ts`. */
  var golfCatalogue: Catalogue;
}

/** What satisfies every member of a union, for a key that is only known to be one of several. */
export type AllOf<Union> = (Union extends unknown ? (member: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

type ValuesFor<Needs> = keyof AllOf<Needs> extends never ? [] : [values: AllOf<Needs>];

export type Translate<Keys extends keyof Sentences> = <Key extends Keys>(
  key: Key,
  ...values: ValuesFor<Sentences[Key]>
) => string;

export type TranslateGroup<Names extends keyof Groups> = <Name extends Names>(
  name: Name,
  ...values: ValuesFor<Groups[Name]["values"]>
) => Groups[Name]["texts"];

/** Making an `Intl` object is slow, so each is made once, when first needed. */
function cached<Options, Made>(make: (locale: string, options?: Options) => Made) {
  const made: Record<string, Made> = {};
  return (locale: Intl.LocalesArgument, options?: Options): Made =>
    (made[JSON.stringify([locale, options])] ??= make(locale as string, options));
}

export const formatters = {
  getDateTimeFormat: cached((locale, options?: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(locale, options)),
  getPluralRules: cached((locale, options?: Intl.PluralRulesOptions) => new Intl.PluralRules(locale, options)),
  getNumberFormat: cached((locale, options?: Intl.NumberFormatOptions) => {
    const numbers = new Intl.NumberFormat(locale, options);
    // With a true minus sign, which screen readers speak, and none on zero.
    return { format: (value: number) => numbers.format(value + 0).replace("-", "−") } as Intl.NumberFormat;
  }),
};

export const lookUp = (key: string): Messages | CompiledMessage =>
  key.split(".").reduce((group, name) => group[name] as Messages, golfCatalogue.messages);

/** A string, or the pieces of a sentence whose tags were given functions. */
export const formatMessage = <Tagged = never>(key: string, values?: object): ReturnType<typeof format<Tagged>> =>
  format(lookUp(key) as CompiledMessage, golfCatalogue.locale, values as FormatValues<Tagged>, { formatters });

export function formatGroup(key: string, values?: object): unknown {
  const found = lookUp(key);
  if (typeof found === "string" || Array.isArray(found)) return formatMessage(key, values);
  return Object.fromEntries(Object.keys(found).map((name) => [name, formatGroup(`${key}.${name}`, values)]));
}

/** The names under a group, as a type: `NamesUnder<"games.shelves">` is "all" | "unfinished" | "finished". */
export type NamesUnder<Name extends keyof Groups> = keyof Groups[Name]["texts"];
