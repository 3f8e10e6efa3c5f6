import { STOCK_SIZE } from "../layout";
import { BoardFileError } from "./error";
import { looksLikeCards, type Word, wordsIn } from "./spellings";

/** A line that may be part of a deal, with its label taken off. */
export interface Line {
  /** `few` is a card or two that could as well be a title, such as `8`. It counts only where a pile lacks cards. */
  kind: "stock" | "waste" | "layout" | "cards" | "few";
  number: number;
  text: string;
  words: Word[];
  /** The number that a column or a row was given. */
  label: number | null;
}

const HEADINGS = {
  stock: /^(talon|stock|deck|draw(?= ))( pile| cards)?( 16( cards)?)?(?= |$)/i,
  waste: /^(foundations?|waste|hole|discards?)( pile| card)?(?= |$)/i,
};
const LONGEST_HEADING = 4;
const LABEL = /^(?:column|col|pile|tableau|stack|row|c|t)?#?(\d*)$/i;
const COMMENT = /^(#(?!\d)|\/\/)/;
/** "As dealt" and "Ad hoc" do not start with aces. */
const STARTS_AS_ENGLISH = /^\W*a[sdh]\W+[a-z]{3}/i;
const DATE_OR_TIME = /(?<![\w/.:-])(\d{1,4}([/.-])\d\d?\2\d{2,4}|\d\d?:\d\d(:\d\d)?)(?![\w/.:-])/g;
/** An unlabelled line with more cards than any pile holds is meant as a whole layout. */
const LONGEST_PILE = STOCK_SIZE + 1;
/** In characters. */
const LONGEST_LINE = 10_000;

const countPlain = (words: readonly Word[]): number => words.filter(({ face }) => face?.spelling === "plain").length;
const areCards = (words: readonly Word[]): boolean => words.length > 0 && words.every(({ face }) => face);

/** "Stock market club" is a title, but a heading's cards may be mistyped or on the next line. */
function asHeading(words: readonly Word[]): Pick<Line, "kind" | "words"> | null {
  const start = words.slice(0, LONGEST_HEADING).map(({ text }) => text);
  for (const kind of ["stock", "waste"] as const) {
    const [heading] = HEADINGS[kind].exec(start.join(" ")) ?? [];
    if (heading === undefined) continue;
    const held = words.slice(heading.split(" ").length);
    const isShort = held.every(({ text }) => text.length <= 3 && !/^\d+$/.test(text));
    if (isShort || countPlain(held) > 0 || looksLikeCards(held) || (kind === "waste" && areCards(held)))
      return { kind, words: held };
  }
  return null;
}

/** `3`, `T` and `C3` are cards too. They are labels when spelt unlike the rest, or set off as in `3: 9 Q Q 9 A`. */
function startsWithLabel(words: readonly Word[], text: string): boolean {
  const [{ face }] = words;
  if (!face || face.spelling !== words.at(-1)?.face?.spelling) return true;
  const [, mark] = /^\W*\w+\s*([:.)=])/.exec(text) ?? [];
  return mark !== undefined && text.indexOf(mark) === text.lastIndexOf(mark);
}

function withoutLabel(words: Word[], text: string): Pick<Line, "words" | "label"> {
  const [first, second] = words.slice(0, 2).map((word) => LABEL.exec(word.text)?.[1]);
  if (first === undefined || !startsWithLabel(words, text)) return { words, label: null };
  const [digits, length] = first === "" && second !== undefined ? [second, 2] : [first, 1];
  return { words: words.slice(length), label: digits === "" ? null : Number(digits) };
}

/** A table's header, such as `1 2 3 4 5` or `Card 1, Card 2, …`. */
function countsUp(words: readonly Word[]): boolean {
  const numbers = words.flatMap(({ text }) => /^\D*(\d+)$/.exec(text)?.[1] ?? []).map(Number);
  return numbers.length >= 5 && numbers[0] <= 1 && numbers.every((number, index) => number === numbers[0] + index);
}

/** What a line holds, or null for a title, a comment or a mark such as `[START BOARD]`. */
function classify(text: string, number: number): Line | null {
  if (text.length > LONGEST_LINE) throw new BoardFileError(number, { code: "lineTooLong" });
  if (COMMENT.test(text)) return null;
  const all = wordsIn(text.replace(DATE_OR_TIME, "date"));
  const heading = asHeading(all);
  if (heading) return { ...heading, number, text, label: null };

  const { words, label } = withoutLabel(all, text);
  const plain = countPlain(words);
  // A title may name a card or two, but it is mostly other words.
  const isProse = plain * 2 < words.length || (plain === 1 && STARTS_AS_ENGLISH.test(text));
  if (plain >= 3 || (plain > 0 && !isProse) || (looksLikeCards(words) && !countsUp(all)))
    return { kind: words.length > LONGEST_PILE ? "layout" : "cards", number, text, words, label };
  return areCards(all) && all.length < 3 ? { kind: "few", number, text, words: all, label: null } : null;
}

const isHoleNumber = ({ kind, text }: Line): boolean => kind === "waste" && /^\W*hole[\W\d]*\d\W*$/i.test(text);

/** "Hole 3" is a title, unless the file's boards have no other waste cards. */
function holesAreWastes(texts: readonly string[]): boolean {
  const headings = texts.flatMap((text, index) => (/^\W*[a-z]{4}/i.test(text) && classify(text, index + 1)) || []);
  const wastes = headings.filter(({ kind }) => kind === "waste");
  return headings.some(({ kind }) => kind === "stock") && wastes.every(isHoleNumber);
}

/** The lines that are not titles, read one at a time so that a large file is never held as words. */
export function* linesOfCards(texts: readonly string[]): Generator<Line> {
  let keepsHoles: boolean | undefined;
  for (const [index, text] of texts.entries()) {
    const line = text === "" ? null : classify(text, index + 1);
    if (line && (!isHoleNumber(line) || (keepsHoles ??= holesAreWastes(texts)))) yield line;
  }
}
