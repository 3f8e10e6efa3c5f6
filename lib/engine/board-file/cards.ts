import { type Card, DECK_SIZE, formatCard, parseCard } from "../card";
import { type Layout, layoutOf } from "../layout";
import { BoardFileError, countOfCards, quoted } from "./error";

/** A card and the line it was written on. */
export interface WrittenCard {
  card: Card;
  line: number;
}

const SUIT_SYMBOLS: Record<string, string> = {
  "♣": "C",
  "♧": "C",
  "♦": "D",
  "♢": "D",
  "♥": "H",
  "♡": "H",
  "❤": "H",
  "♠": "S",
  "♤": "S",
};
/** Spaces, and the punctuation that lists, tables and spreadsheets put between cards. */
const WORD = /[^\s,;|:./\\"'`‘’“”„«»()[\]{}<>*=_·•、。\-–—]+/g;

const CARD = new RegExp(`(?:10|[2-9ATJQK])[CDHS${Object.keys(SUIT_SYMBOLS).join("")}]`, "gi");

/** Cards written with nothing between them come apart. Any other word stays whole. */
function splitWord(word: string): string[] {
  const cards = word.length > 3 ? word.match(CARD) : null;
  return cards?.join("") === word ? cards : [word];
}

export const wordsIn = (text: string): string[] => text.match(WORD)?.flatMap(splitWord) ?? [];

export function cardFrom(word: string): Card | null {
  if (word.length > 3) return null;
  const rank = word.slice(0, -1).toUpperCase();
  const suit = word.slice(-1).toUpperCase();
  return parseCard((rank === "10" ? "T" : rank) + (SUIT_SYMBOLS[suit] ?? suit));
}

export function readCards(words: readonly string[], line: number): WrittenCard[] {
  return words.map((word) => {
    const card = cardFrom(word);
    if (card !== null) return { card, line };
    const lostSymbol = /[?\uFFFD]/.test(word) ? " If it had a suit symbol, save the file as UTF-8." : "";
    throw new BoardFileError(
      line,
      `${quoted(word)} is not a card. Write a rank and a suit, as in 2H or 10S.${lostSymbol}`,
    );
  });
}

/** The cards of one part of a board, and how many it should have. */
export interface Pile {
  name: string;
  size: number;
  line: number;
  cards: WrittenCard[];
}

function missingFrom(cards: readonly WrittenCard[]): string {
  const present = new Set(cards.map(({ card }) => card));
  const codes = Array.from({ length: DECK_SIZE }, (_, card) => card)
    .filter((card) => !present.has(card))
    .map(formatCard);
  return codes.length === 0 ? "" : ` ${codes.join(", ")} ${codes.length === 1 ? "is" : "are"} missing.`;
}

/** Joins piles, given in layout order, once no card is repeated and each is the right size. */
export function joinPiles(piles: readonly Pile[]): Layout {
  const cards = piles.flatMap((pile) => pile.cards);
  const firstLines = new Map<Card, number>();
  for (const { card, line } of cards.toSorted((a, b) => a.line - b.line)) {
    const firstLine = firstLines.get(card);
    if (firstLine !== undefined) {
      const where = firstLine === line ? "" : `, here and on line ${firstLine}`;
      throw new BoardFileError(line, `${formatCard(card)} appears twice${where}.${missingFrom(cards)}`);
    }
    firstLines.set(card, line);
  }
  for (const { name, size, line, cards: held } of piles) {
    if (held.length === size) continue;
    throw new BoardFileError(line, `${name} has ${countOfCards(held.length)}, not ${size}.${missingFrom(cards)}`);
  }
  return layoutOf(cards.map(({ card }) => card));
}
