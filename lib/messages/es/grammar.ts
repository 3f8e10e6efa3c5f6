import { type Card, rankOf, suitOf } from "../../engine/card";

// Gender and number of cards. These are not messages, so the index leaves them out.
const RANKS = "As 2 3 4 5 6 7 8 9 10 Jota Reina Rey".split(" ");
const PLURALS = "Ases doses treses cuatros cincos seises sietes ochos nueves dieces Jotas Reinas Reyes".split(" ");
const SUITS = ["tréboles", "diamantes", "corazones", "picas"];

export const isFeminine = (rank: number): boolean => ["Jota", "Reina"].includes(RANKS[rank]);
export const bareRank = (rank: number): string => RANKS[rank];
export const pluralRank = (rank: number): string => PLURALS[rank];
export const bareCard = (card: Card): string => `${RANKS[rankOf(card)]} de ${SUITS[suitOf(card)]}`;
export const theRank = (rank: number): string => `${isFeminine(rank) ? "la" : "el"} ${RANKS[rank]}`;
export const theCard = (card: Card): string => `${isFeminine(rankOf(card)) ? "la" : "el"} ${bareCard(card)}`;
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
