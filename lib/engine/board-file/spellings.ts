import { RANK_CODES, SUIT_CODES } from "../card";

/** What a word says of a card. */
export interface Face {
  rank: number;
  suit: number | null;
  /** `plain` is 2H, 10H or 2♥, which is seldom anything else. The others also turn up in titles and labels. */
  spelling: "plain" | "rank only" | "suit first" | "other";
  /** An ace or a court card written as 1, 11, 12 or 13. */
  isNumbered: boolean;
}

export interface Word {
  text: string;
  face: Face | undefined;
}

const RANK_WORDS = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING".split(" ");
const SUIT_WORDS = ["CLUB", "DIAMOND", "HEART", "SPADE"];
const SUIT_SYMBOLS = ["♣♧", "♦♢", "♥♡❤", "♠♤"];
/** Unicode's playing cards start at these aces, and have a knight between the jack and the queen. */
const PICTURED_ACES = [0x1f0d1, 0x1f0c1, 0x1f0b1, 0x1f0a1];

const SUIT_SPELLINGS = SUIT_WORDS.map((word, suit) => [SUIT_CODES[suit], ...SUIT_SYMBOLS[suit], word, `${word}S`]);
const SUITS = new Set(SUIT_SPELLINGS.flat());

function everySpelling(): Map<string, Face> {
  const faces = new Map<string, Face>();
  for (const [rank, code] of [...RANK_CODES].entries()) {
    for (const name of new Set([code, String(rank + 1), RANK_WORDS[rank]])) {
      const isNumbered = name === String(rank + 1) && "AJQK".includes(code);
      faces.set(name, { rank, suit: null, spelling: "rank only", isNumbered });
      for (const [suit, marks] of SUIT_SPELLINGS.entries()) {
        for (const mark of marks) {
          const isPlain = !isNumbered && name !== RANK_WORDS[rank] && mark.length === 1;
          const other: Face = { rank, suit, spelling: "other", isNumbered };
          faces.set(name + mark, isPlain ? { ...other, spelling: "plain" } : other);
          faces.set(`${name} ${mark}`, other).set(`${name} OF ${mark}`, other);
          for (const gap of ["", " "]) faces.set(mark + gap + name, { ...other, spelling: "suit first" });
        }
        const picture = String.fromCodePoint(PICTURED_ACES[suit] + rank + Number("QK".includes(code)));
        faces.set(picture, { rank, suit, spelling: "other", isNumbered: false });
      }
    }
  }
  return faces;
}
const FACES = everySpelling();

export const wordOf = (text: string): Word => ({ text, face: FACES.get(text.toUpperCase()) });

/** Spaces, and the punctuation that lists, tables and spreadsheets put between cards, end a word. */
const WORD = /[^\s,;|:./\\"'`‘’“”„«»()[\]{}<>*=_·•、。\-–—]+/g;

const RANK = "(?:10|[2-9ATJQK])";
const SUIT = `[${SUIT_CODES}${SUIT_SYMBOLS.join("")}]`;
const RUN_TOGETHER = [RANK + SUIT, SUIT + RANK, "[\\u{1f0a1}-\\u{1f0de}]"].map((card) => new RegExp(card, "giu"));

/** Cards written with nothing between them come apart. Any other word stays whole. */
function splitWord(word: string): string[] {
  if (word.length <= 3) return [word];
  return RUN_TOGETHER.map((card) => word.match(card)).find((cards) => cards?.join("") === word) ?? [word];
}

/** Puts together cards written as several words. The last word tells whether suits follow their ranks or lead them. */
function joinWords(parts: readonly string[]): Word[] {
  const isSuit = (part = ""): boolean => SUITS.has(part.toUpperCase());
  const suitsLead = !isSuit(parts.at(-1));
  const words: Word[] = [];
  for (let index = 0; index < parts.length;) {
    const hasOf = parts[index + 1]?.toUpperCase() === "OF";
    const length = hasOf ? 3 : isSuit(parts[suitsLead ? index : index + 1]) ? 2 : 1;
    const joined = wordOf(parts.slice(index, index + length).join(" "));
    words.push(joined.face ? joined : wordOf(parts[index]));
    index += joined.face ? length : 1;
  }
  return words;
}

export function wordsIn(text: string): Word[] {
  const parts: string[] = text.match(WORD) ?? [];
  const words = parts.map(wordOf);
  return words.every(({ face }) => face) ? words : joinWords(parts.flatMap(splitWord));
}

/** A number, or a rank with one more sign: a card in a spelling that is not known, such as French `9p`. */
const CARD_SHAPED = /^(\D?\d\d?|\d\d?\D|(?!to$|at$|it$)(\D?[ATJQK]|[ATJQK]\D))$/i;
/** A stock or a layout with nothing between its ranks. */
const RANKS_RUN_TOGETHER = /^(?=.*[AJQK])[\dATJQKCDHS]{16,}$/i;

/** Whether words are meant as cards, readable or not: nearly all of a few, or many of a long line. */
export function looksLikeCards(words: readonly Word[]): boolean {
  const shaped = words.filter(({ text, face }) => face || CARD_SHAPED.test(text)).length;
  return (
    (shaped >= 3 && shaped * 3 > words.length * 2) ||
    (shaped >= 10 && shaped * 4 >= words.length) ||
    words.some(({ text }) => RANKS_RUN_TOGETHER.test(text))
  );
}
