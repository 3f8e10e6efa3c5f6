// Articles, elisions and plurals. Among cards, "Dame" alone is feminine, and "As" alone elides its article.
import { ACE, type Card, KING, rankOf, suitOf } from "../../engine/card";
import { formatDecimal } from "./format";

export const RANKS = "As 2 3 4 5 6 7 8 9 10 Valet Dame Roi".split(" ");
export const SUITS = ["trèfle", "carreau", "cœur", "pique"];

export const isFeminine = (rank: number): boolean => rank === KING - 1;

export const theRank = (rank: number): string =>
  `${rank === ACE ? "l’" : isFeminine(rank) ? "la " : "le "}${RANKS[rank]}`;
export const theCard = (card: Card): string => `${theRank(rankOf(card))} de ${SUITS[suitOf(card)]}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "une Dame", "deux 7", "trois Rois". In words, since two figures in a row would read as one. */
export function rankCount(count: number, rank: number): string {
  const amount = ["zéro", isFeminine(rank) ? "une" : "un", "deux", "trois", "quatre"][count];
  return `${amount} ${RANKS[rank]}${count > 1 && rank >= KING - 2 ? "s" : ""}`;
}

/** "de Marie", "d’Anne". */
export const ofName = (name: string): string =>
  /^[aeiouæœ]/i.test(name.normalize("NFD")) ? `d’${name}` : `de ${name}`;

/** A stroke is a "point", since "coup" is taken by a move. The plural starts at 2, as the figure is shown. */
export function decimalPoints(amount: number): string {
  const figure = formatDecimal(amount, 1);
  return `${figure} ${parseInt(figure) >= 2 ? "points" : "point"}`;
}
