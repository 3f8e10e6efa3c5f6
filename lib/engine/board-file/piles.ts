import { cardOf, DECK_SIZE, formatCard, RANK_CODES, RANK_COUNT, rankOf, SUIT_CODES } from "../card";
import { type Layout, layoutOf } from "../layout";
import { BoardFileError, notACard, type PileName } from "./error";
import type { Face, Word } from "./spellings";

/** A card, as and where it was written. */
export interface WrittenCard {
  face: Face;
  text: string;
  line: number;
}

/** The cards of one part of a board, and how many it should have. */
export interface Pile {
  name: PileName;
  size: number;
  line: number;
  cards: WrittenCard[];
}

/** A deal that a file holds. Where the file gives no suits, the layout's are made up: they never affect play. */
export interface FoundDeal {
  layout: Layout;
  line: number;
  hasSuits: boolean;
}

export function readCards(words: readonly Word[], line: number): WrittenCard[] {
  return words.map(({ text, face }) => {
    if (!face) throw notACard(line, text);
    return { face, text, line };
  });
}

const SUIT_COUNT = SUIT_CODES.length;
const DECK = Array.from({ length: DECK_SIZE }, (_, card) => card);

/** Gives each card without a suit one that is free, and says which cards are left over. */
function takeFromDeck(cards: readonly WrittenCard[]): { taken: (number | undefined)[]; left: number[] } {
  const isTaken = new Uint8Array(DECK_SIZE);
  const named = cards.map(({ face: { rank, suit } }) => (suit === null ? undefined : cardOf(rank, suit)));
  for (const card of named) if (card !== undefined) isTaken[card] = 1;
  const taken = named.map((card, index) => {
    card ??= DECK.find((free) => rankOf(free) === cards[index].face.rank && !isTaken[free]);
    if (card !== undefined) isTaken[card] = 1;
    return card;
  });
  return { taken, left: DECK.filter((card) => !isTaken[card]) };
}

/** 1 is an ace only on a board that has no A, and likewise 11 to 13. Otherwise it is a slip, or a label. */
function checkNumberedRanks(cards: readonly WrittenCard[]): void {
  const isLettered = (rank: number): boolean => cards.some(({ face }) => face.rank === rank && !face.isNumbered);
  const stray = cards.find(({ face }) => face.isNumbered && isLettered(face.rank));
  if (stray) throw notACard(stray.line, stray.text);
}

function checkRepeats(cards: readonly WrittenCard[], missing: string[]): void {
  const firstLines = new Map<number, number>();
  for (const { face, line } of cards) {
    if (face.suit === null) continue;
    const card = cardOf(face.rank, face.suit);
    const first = firstLines.get(card);
    if (first !== undefined) {
      const firstLine = first === line ? null : first;
      throw new BoardFileError(line, { code: "repeatedCard", card: formatCard(card), firstLine, missing });
    }
    firstLines.set(card, line);
  }
  const counts = new Uint32Array(RANK_COUNT);
  const fifth = cards.find(({ face }) => ++counts[face.rank] > SUIT_COUNT);
  if (!fifth) return;
  const count = cards.filter(({ face }) => face.rank === fifth.face.rank).length;
  throw new BoardFileError(fifth.line, { code: "repeatedRank", rank: RANK_CODES[fifth.face.rank], count, missing });
}

/** Whether draws and plays could have left the piles so. A lone waste card may lie on cards that are not written. */
function mayBeUnderWay(piles: readonly Pile[], left: readonly number[]): boolean {
  const waste = piles.find(({ name }) => name.kind === "waste" || name.kind === "hole");
  const others = piles.filter((pile) => pile !== waste);
  if (!waste?.cards.length || others.some(({ cards, size }) => cards.length > size)) return false;
  if (others.some(({ name, cards, size }) => name.kind === "stock" && cards.length < size)) return true;
  if (waste.cards.length > 1) return true;
  // With no draw made, the waste card was played on a neighbour in rank. An absent column is likelier a lost line.
  const isNeighbour = (card: number): boolean =>
    [1, RANK_COUNT - 1].includes(Math.abs(rankOf(card) - waste.cards[0].face.rank));
  return others.every(({ cards }) => cards.length > 0) && left.some(isNeighbour);
}

/** Joins piles, given in layout order, once no card is repeated and each is the right size. */
export function joinPiles(piles: readonly Pile[]): FoundDeal {
  const cards = ([] as WrittenCard[]).concat(...piles.map((pile) => pile.cards));
  const hasSuits = cards.every(({ face }) => face.suit !== null);
  const { taken, left } = takeFromDeck(cards);
  const missing = left.map((card) => (hasSuits ? formatCard(card) : RANK_CODES[rankOf(card)]));

  const asWritten = cards.toSorted((a, b) => a.line - b.line);
  checkNumberedRanks(asWritten);
  if (cards.length + left.length > DECK_SIZE) checkRepeats(asWritten, missing);
  const misfit = piles.find((pile) => pile.cards.length !== pile.size);
  if (misfit) {
    const sizes = { pile: misfit.name, count: misfit.cards.length, size: misfit.size, missing };
    throw new BoardFileError(misfit.line, { code: "wrongSize", ...sizes, mayBeUnderWay: mayBeUnderWay(piles, left) });
  }
  return { layout: layoutOf(taken.map((card) => card!)), line: asWritten[0].line, hasSuits };
}
