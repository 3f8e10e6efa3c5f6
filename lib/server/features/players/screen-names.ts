import {
  assignIncrementingIds,
  parseRawPattern,
  RegExpMatcher,
  resolveConfusablesTransformer,
  resolveLeetSpeakTransformer,
  toAsciiLowerCaseTransformer,
} from "obscenity";
import { ApiError } from "../../../api/errors";
import { INNOCENT, INNOCENT_JAPANESE, JAPANESE, STEMS, WORDS } from "./obscene-words";

export const OBSCENE_NAME = "This name looks obscene or abusive. Choose another.";

// The library's own list is English alone, and refuses such names as Dickson, Fukuda and Penistone.
const matcher = new RegExpMatcher({
  blacklistedTerms: assignIncrementingIds([...STEMS, ...WORDS.map((word) => `|${word}|`)].map(parseRawPattern)),
  whitelistedTerms: INNOCENT,
  blacklistMatcherTransformers: [
    resolveConfusablesTransformer(),
    resolveLeetSpeakTransformer(),
    toAsciiLowerCaseTransformer(),
  ],
  whitelistMatcherTransformers: [toAsciiLowerCaseTransformer()],
});

const toHiragana = (text: string): string =>
  text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

const withoutMarks = (text: string): string => text.replace(/\p{M}/gu, "");

/** The ways that a reader might take a name. Separate words are never run together, or Chris Hitchens would fail. */
function readings(name: string): string[] {
  const parted = name.replace(/(?<=\p{Ll}{2})(?=\p{Lu})|[_\d]+/gu, " ");
  const spelledOut = name.replace(/(?<=(?:^|\P{L})\p{L})[\s._*-]+(?=\p{L}(?:\P{L}|$))/gu, "");
  const unstretched = ["$1", "$1$1"].map((run) => name.replace(/(.)\1{2,}/giu, run));
  return [name, parted, spelledOut, ...unstretched];
}

export function isObscene(name: string): boolean {
  // Kana keep their voicing marks, which NFKC has made part of them. Other letters lose every mark.
  const composed = name.replace(/\p{Default_Ignorable_Code_Point}/gu, "").normalize("NFKC");
  const visible = withoutMarks(composed);
  const kana = INNOCENT_JAPANESE.reduce((text, word) => text.replaceAll(word, " "), toHiragana(visible));
  if (JAPANESE.some((word) => kana.includes(word))) return true;
  // A number that stands alone is a number, whatever letters its digits look like.
  const words = withoutMarks(visible.normalize("NFD"))
    .replaceAll("ß", "ss")
    .replace(/(?<!\S)\d{2,}(?!\S)/g, "");
  return readings(words).some((reading) => matcher.hasMatch(reading));
}

/** A name that is `held` already passes, since forms send it back unchanged along with other things. */
export const isNewlyObscene = (name: string, held: (string | null | undefined)[]): boolean =>
  !held.some((own) => own?.trim() === name.trim()) && isObscene(name);

export function screenName(name: string, ...held: (string | null)[]): void {
  if (isNewlyObscene(name, held)) throw new ApiError("obscene_name", OBSCENE_NAME);
}
