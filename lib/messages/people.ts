// What to call someone in a club, a challenge, a match or a round, so that nobody there is taken for another.
import { t } from "./t";

export interface Person {
  /** Theirs alone in the group, whoever else comes or goes. */
  number: number;
  name: string | null;
  isYou: boolean;
}

/** A name for a tight place. The start may be cut short, and the ending still tells it from the others. */
export interface ShortName {
  start: string;
  ending: string;
}

/** The letters of a name that are left in the tightest place. */
const LETTERS_LEFT = 3;

/** The blocks of the right-to-left scripts, and the marks that set a direction. */
const TURNS_TEXT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;

/** Keeps a name in a right-to-left script from reordering the sentence around it. Any other is left as it is. */
export const isolate = (name: string): string => (TURNS_TEXT.test(name) ? `\u2068${name}\u2069` : name);

/** What is left of a name at a glance: no case, accents, spaces or invisible characters. */
const atAGlance = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\s\p{Default_Ignorable_Code_Point}]/gu, "")
    .toLowerCase();

/** Each with its accents. `Intl.Segmenter` is missing from some browsers that the site serves. */
const lettersOf = (text: string): string[] => text.match(/\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gu) ?? [];

/** Whether a name is another's too, or could pass for something that the site calls people. */
function needsNumber(group: readonly Person[], number: number, name: string): boolean {
  const seen = atAGlance(name);
  const isLike = (text: string): boolean => atAGlance(text) === seen;
  return (
    /#\d+$/.test(seen) ||
    seen.endsWith(atAGlance(t("people.youNamed", { name: "" }))) ||
    isLike(t("people.you")) ||
    group.some(
      (other) => other.number !== number && isLike(other.name ?? t("people.unnamed", { number: other.number })),
    )
  );
}

/** "Ann", "Sam #4" beside another Sam, or "Player 3". It is the same on everyone's screen, and safe in a sentence. */
export function nameAmong(group: readonly Person[], { number, name }: Person): string {
  if (name === null) return t("people.unnamed", { number });
  return needsNumber(group, number, name) ? `${isolate(name)} #${number}` : isolate(name);
}

/** The same for a list, where the reader's own is marked. */
export function listedName(group: readonly Person[], person: Person): string {
  if (!person.isYou) return nameAmong(group, person);
  return person.name === null ? t("people.you") : t("people.youNamed", { name: nameAmong(group, person) });
}

/** "Alexandra Smith" as "Alexandra" and " S". */
function byInitial(name: string): ShortName {
  const [first, ...rest] = name.split(/\s+/);
  const last = rest.at(-1) ?? "";
  return { start: first, ending: last && ` ${/^\d{1,3}$/.test(last) ? last : lettersOf(last)[0]}` };
}

/** "Alexandra" as "Alexand" and "ra". */
function byLastLetters(name: string): ShortName {
  const letters = lettersOf(name);
  return { start: letters.slice(0, -2).join(""), ending: letters.slice(-2).join("") };
}

export function shortName(group: readonly Person[], { number, name }: Person): ShortName {
  if (name === null) return { start: t("people.unnamed", { number: "" }).trim(), ending: ` ${number}` };
  const numbered = { start: name, ending: ` #${number}` };
  if (needsNumber(group, number, name)) return numbered;

  const opening = (text: string): string => atAGlance(lettersOf(text).slice(0, LETTERS_LEFT).join(""));
  const alike = group
    .filter((other) => other.name === null || !needsNumber(group, other.number, other.name))
    .map((other) => other.name ?? t("people.unnamed", { number: other.number }))
    .filter((other) => opening(other) === opening(name));
  if (alike.length <= 1) return { start: name, ending: "" };
  const tellsApart = (cut: (name: string) => ShortName): boolean =>
    new Set(alike.map((other) => atAGlance(cut(other).ending))).size === alike.length;
  return [byInitial, byLastLetters].find(tellsApart)?.(name) ?? numbered;
}
